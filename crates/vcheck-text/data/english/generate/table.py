"""The table format that src/english/table.rs reads, and access to the source packages' files."""

import struct
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

MASK = (1 << 64) - 1
VALUE_BITS = 24


def package_file(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def fingerprint(key: str) -> int:
    """FNV-1a, then mixed so that the high bits are spread evenly."""
    state = 0xCBF29CE484222325
    for byte in key.encode():
        state = (state ^ byte) * 0x100000001B3 & MASK
    return (state ^ state >> 32) * 0x9E3779B97F4A7C15 & MASK


def pack(entries: Iterable[tuple[str, int]]) -> bytes:
    """Records of 40 bits of fingerprint and 24 of value, sorted. The values of one key keep their order."""
    records = []
    for key, value in entries:
        if value >> VALUE_BITS:
            raise ValueError(f"the value of {key} does not fit")
        records.append(fingerprint(key) >> VALUE_BITS << VALUE_BITS | value)
    records.sort(key=lambda record: record >> VALUE_BITS)
    return struct.pack(f"<{len(records)}Q", *records)
