# What callers say to the directory. Names, departments, titles and sites come from the database.
filler:
  - (at|from|by|as|s|someone|somebody|person|guy|lady|man|woman|works|working|based|located|staff|address)
  - (department|dept|team|group|division|unit|building|site|name|names|job|title|spelled|spelt|may|get me|get|use|too)
  - (as well|look up|look for|ask for|listed|list|over|whats|hes|shes|theyre)
  - (he|she|they|him|her|hers|his|them|their|theirs)
# The caller's own, which asks for nobody's.
aside:
  - my [own] (phone|telephone|cell|mobile|email|e mail) [phone] [number|address]
  - my number
for:
  - (for|to|with|of|called|named|what about|how about)
query.open:
  - "[staff|phone|telephone|company|employee] directory [assistance|enquiries|inquiries]"
  - (phone book|phonebook)
  - "[look up|find] (someone|somebody) else"
  - (look up|find) (someone|somebody|a person|a name)
  - (another|a different) (person|name)
query.phone:
  - "[work|office|desk|direct] (phone|telephone) [number]"
  - "[work|office|desk|direct|contact] number"
  - direct line
  - how (do|can) (i|we) (reach|call|phone|get hold of|get in touch with)
query.extension:
  - (extension|ext) [number]
query.mobile:
  - (mobile|cell|cellphone) [phone] [number]
query.email:
  - (email|e mail|emails|mail) [address]
  - write to
query.room:
  - (room|office) [number]
  - where (can|do|would) (i|we) find
  - (where|wheres|where is)
  - (sit|sits)
  - (which|what) (building|site|floor)
query.details:
  - "[contact] details"
  - contact [information|info]
query.who:
  - (who|whos|whose|who is)
  - (which|what) (department|group|team) [does]
  - what (does|do) (he|she|they) do
  - (his|her|their) (job|title|job title|department|name)
query.members:
  - (who|whos) [else] [is|works] (in|at|on)
  - (who|whos) [else] works (for|there|with)
  - (people|staff|everyone|everybody) (in|at|of)
query.connect:
  - (call|dial|ring)
  - (put|patch) (me|us|it|the call) through
  - (connect|transfer) [me|us|the call|my call]
  - (speak|talk) (to|with) [(someone|somebody|a person) (in|from|at|called|named)]
  - (get hold of|get through to)
  - (to|i|we) reach
query.spell:
  - "[how (do|would) you] spell [that|it] [out]"
  - "[hows|how is] (that|it) (spelled|spelt)"
  - spelling
query.spell_name:
  - spell [out] (his|her|their|the) [first|last|full] (name|surname)
query.will_spell:
  - (let me|ill|i will|can i|i can|i want to) spell [it|that|the name]
head:
  - (head|boss|chief|director|manager|supervisor|leader|in charge)
  - (runs|manages|heads|leads)
honorific.doctor:
  - (dr|doctor|prof|professor)
honorific.mr:
  - (mr|mister)
honorific.ms:
  - (mrs|ms|miss|missus|miz)
part.given:
  - (first|given|christian) name
part.family:
  - (last|family|second) name
  - surname
query.wrong:
  - "[the] (other|wrong) (one|person|man|woman)"
  - not (him|her|them)
query.more:
  - (who else|anyone else|anybody else|more|the rest|the others|go on|keep going|next)
unsure:
  - "[i] (dont|do not|cant|cannot) (remember|say|tell|spell it)"
  - "[i] (dont|do not) know how [to spell it]"
  - (i forget|i forgot|no clue|dunno|both)
