"""Finds names with spaCy, for repolore's `ner` setting.

Usage: python spacy_ner.py [model]

Reads one {"text": ...} a line, and answers each with {"spans": [{"start", "end", "label"}]}.
"""

import json
import sys

import spacy


def main() -> None:
    model = spacy.load(sys.argv[1] if len(sys.argv) > 1 else "en_core_web_sm", exclude=["parser", "lemmatizer"])
    # Bytes, because Windows would decode standard input with its own code page.
    texts = (json.loads(line)["text"] for line in sys.stdin.buffer)
    for document in model.pipe(texts):
        spans = [{"start": entity.start_char, "end": entity.end_char, "label": entity.label_} for entity in document.ents]
        print(json.dumps({"spans": spans}))


if __name__ == "__main__":
    main()
