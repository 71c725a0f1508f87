"""Write the English tables into the folder above. See its README.md."""

from pathlib import Path

import lexicon
import pronunciations
import syllable_model
import table


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    classes = lexicon.entries()
    words = pronunciations.read()
    entries, sounds = pronunciations.entries(words, classes)
    (folder / "lexicon.bin").write_bytes(table.pack(classes.items()))
    (folder / "pronunciations.bin").write_bytes(table.pack(entries))
    (folder / "sounds.bin").write_bytes(sounds.encode())
    (folder / "syllable-model.bin").write_bytes(table.pack(syllable_model.entries(words, classes).items()))


if __name__ == "__main__":
    main()
