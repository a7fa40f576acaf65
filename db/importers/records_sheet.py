"""The names of an operator's own columns."""

import re
import unicodedata

# A column is a variable in a prompt, where these mean something already.
RESERVED = {
    *("and", "or", "not", "in", "is", "if", "else", "true", "false", "none", "self", "loop"),
    *("prompt", "spoken", "item_end", "domain", "examples", "is_sample", "rows", "wanted", "when"),
}


def column_name(heading: str) -> str:
    """ "Opens at" is `opens_at`."""
    name = "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", heading).lower()))
    return f"{name}_" if name in RESERVED else f"_{name}" if name[:1].isdigit() else name
