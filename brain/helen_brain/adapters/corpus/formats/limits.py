"""How much of a note is read, and how one that is not read is told."""

LARGEST_NOTE_BYTES = 1_000_000  # also of a document's text
LARGEST_DOCUMENT_BYTES = 50_000_000
MOST_PAGES = 500
CONVERTER_SECONDS = 60  # of the processor, so that a busy machine refuses no more than an idle one
CONVERTER_BYTES = 1_000_000_000

SPLIT_IT = "Split it into smaller notes"


class UnreadableError(Exception):
    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}. {remedy}.")
        self.cause, self.remedy = cause, remedy


def too_large(limit: int, what: str = "it") -> UnreadableError:
    return UnreadableError(f"{what} is over the limit of {limit // 1_000_000} MB", SPLIT_IT)


def too_much_work() -> UnreadableError:
    return UnreadableError("it takes too much time or memory to read", SPLIT_IT)
