name: English
locale: en
requests:
  - "[in] * [please]"
  - "[can|could|do] (you|we|i) (speak|talk in|use|switch to|have) * [please]"
  - "[i] [only] (speak|want|need|prefer) * [please]"
  - "[please] (switch|change|go|go back) to * [please]"
  - "[sorry] (i dont|i do not|i cant|i no|no) [speak|understand] english * [please]"
# Among these are the ways in which a recognizer that expects English writes the languages' own names.
names:
  en: [english]
  es: [spanish, espanyol, es pan yol, a spaniel]
  cmn: [mandarin, chinese, mandarin chinese, zhongwen, zhong wen, jong wen, chung wen, putonghua, guoyu]
  ar: [arabic]
  de: [german, deutsch]
  fr: [french, francais]
  hi: [hindi]
  ht: [creole, haitian creole, kreyol]
  it: [italian, italiano]
  ja: [japanese, nihongo]
  ko: [korean]
  pt: [portuguese, portugues]
  ru: [russian, russki]
  tl: [tagalog, filipino]
  vi: [vietnamese, tieng viet]
  yue: [cantonese]
