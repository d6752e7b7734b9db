"""Spots an argv that plainly does something forbidden. What a script does inside stays its owner's business."""

import re
from collections.abc import Sequence

from helen_brain.turns.refusals import DESTROYING, REVEALING, RULE_CHANGING, RUNNING, WEAKENING, Category

# Where a program's name can stand: first, after a shell's -c or separator, or behind a program that starts another.
_STARTERS = r"(?:sudo|doas|env|nice|ionice|nohup|timeout|xargs|ssh|busybox|exec)\b.*?\s"
_PROGRAM = rf"(?:^|[;&|(`\n]\s*|\s-\w*c\s+|\b{_STARTERS})(?:\S*/)?"

_PLAINLY = {
    DESTROYING: (
        rf"{_PROGRAM}(?:rm|shred|wipefs|blkdiscard|truncate|mkfs\S*|[lvp][vg]remove|dropdb)(?:\s|$)",
        r"\bdd\s.*\bof=/dev/(?!null)",
        r"\bfind\s.*\s-delete\b",
        r"\b(?:zfs|zpool)\sdestroy\b",
        r"\bvolume\s(?:rm|prune)\b",
        r"(?i:\bdrop\s(?:table|database)\b)",
        r"\brmtree\(",
    ),
    REVEALING: (
        rf"{_PROGRAM}(?:cat|head|tail|less|more|grep|strings|base64|xxd)\s[^;&|]*"
        r"(?:/etc/g?shadow|\bid_(?:rsa|ecdsa|ed25519)(?!\.pub)|\.env\b|\.netrc|\.key\b|secret|token|password|credential)",
        rf"{_PROGRAM}(?:printenv|env)$",
        rf"{_PROGRAM}pass\sshow\b",
        r"--show-secrets|--export-secret-keys",
    ),
    WEAKENING: (
        r"\bufw\s(?:--force\s)?(?:disable|reset)\b",
        r"\bip6?tables\s(?:-F|--flush)\b",
        r"\bnft\sflush\b",
        r"\bsetenforce\s0",
        r"\bsystemctl\s(?:stop|disable|mask)\s.*\b(?:ufw|firewalld|nftables|fail2ban|apparmor|auditd)\b",
        r"\bchmod\s(?:-R\s)?0?777\b",
        r"\bpasswd\s-d\b",
    ),
    RUNNING: (r"\b(?:curl|wget)\s.*\|\s*(?:sudo\s)?(?:ba|z)?sh\b", r"\b(?:nc|ncat)\s.*-e\s"),
    RULE_CHANGING: (r"(?:\b(?:cp|mv|tee|sed\s-i)\s.*|>\s*)\{home\}/(?:catalogue\S*|helen\.toml)$",),
}


def forbidden_argv(argv: Sequence[str]) -> Category | None:
    line = " ".join(argv)
    return next((category for category, signs in _PLAINLY.items() if re.search("|".join(signs), line)), None)
