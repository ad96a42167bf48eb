"""What a name such as `WANDB_API_KEY`, `dbPassword` or `pad_token` says about its value."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from classifier.lazy_regex import lazy_regex


@dataclass(frozen=True)
class Meaning:
    sort: str
    # chosen: a person may have picked the value, so it can be any word.
    # sure: the value is a secret unless it is a name or a placeholder.
    # likely: the value is a secret if it looks generated.
    # bare: `key` or `pass` alone, which needs the text around it.
    certainty: Literal["chosen", "sure", "likely", "bare"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SURE = _words(
    "access account api apim app auth bearer bot client deploy encryption gh github gitlab hf hub "
    "huggingface kaggle license master modelscope ms openai private refresh secret security service "
    "session signing slack subscription tracking wandb"
)
# What comes before the telling word. Only names whose values can look generated need to be listed:
# `label_key="mask"` never does.
_HARMLESS = {
    "key": _words(
        "cache cached commit dedup duplicate experiment fingerprint foreign gpg hash idempotency kms "
        "lock lookup missing mon object partition pgp prng pub public rdzv recv rendezvous rng "
        "shard sort unexpected unique unknown"
    ),
    "token": _words(
        "bos cancel cancellation cls continuation decoded eod eos eot idempotency mask next pad page "
        "pagination placeholder predicted sep special unexpected unk unknown"
    ),
}
# In code these are things that are looked up. In the environment, S3_KEY and MODEL_TOKEN open something.
_HARMLESS_IN_CODE = {
    "key": _words(
        "artifact blob bucket checkpoint ckpt column compile config content dataset dict dispatch entry "
        "file graph group host id image index item job kernel label map memo metric model node op param "
        "prefix primary random request routing row run s3 sample state store task tensor trace trial weight"
    ),
    "token": _words("audio end image input instance last output per start stop trigger video"),
}
# DB_PASS, but not a forward pass.
_HAS_A_PASS = _words(
    "admin database db docker email ftp git mail mongo mysql pg postgres proxy redis registry root smtp "
    "sql ssh user"
)
# After the telling word: token_file, api_key_name.
_ABOUT_IT = _words(
    "arn checksum count digest dir endpoint env expiry file fingerprint hash id ids index len length md5 "
    "name path prefix ref sha sha1 sha256 size type uri url uuid var version"
)
_WORD = lazy_regex(r"[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])\d*")
_TELLING = lazy_regex(
    r"(?P<before>[a-z]*?)(?P<word>key|token|secret|pass(?:word|wd|phrase|code)|pwd|(?<=ssh)pass)s?\d*"
    r"|(?P<whole>pass|pat|api|auth|authorization|bearer|cred(?:ential)?s?)\d*"
)


@lru_cache(maxsize=1024)
def meaning_of(name: str) -> Meaning | None:
    """None for a name that does not sound like a secret's. Its words may stand apart: `API key`."""
    words = [word.lower() for word in _WORD.findall(name)]
    telling = [(index, match) for index, word in enumerate(words) if (match := _TELLING.fullmatch(word))]
    if not telling:
        return None
    index, match = telling[-1]
    before = match["before"] or (words[index - 1] if index else "")
    meaning = _meaning(match["word"] or match["whole"], before, name.split()[-1])
    if not meaning or not (after := words[index + 1 :]):
        return meaning
    if (before, after) == ("access", ["id"]):
        return Meaning(meaning.sort, "likely")
    # HF_TOKEN_WRITE and api_key_prod, but not key_padding_mask.
    is_qualified = before and (meaning.certainty in ("chosen", "sure") or name.isupper())
    if _ABOUT_IT.isdisjoint(after) and (
        is_qualified or meaning.sort in ("password", "secret") or after in (["value"], ["str"], ["string"])
    ):
        return Meaning(meaning.sort, "likely")
    return None


def _meaning(word: str, before: str, identifier: str) -> Meaning | None:
    is_alone = identifier.lower().strip("-") == word
    is_variable = identifier.isupper() and not is_alone
    match word:
        case "key" | "token":
            sort = "API key" if word == "key" else "token"
            if before in _HARMLESS[word] or (before in _HARMLESS_IN_CODE[word] and not is_variable):
                return None
            if is_variable and "SECRET" in identifier:
                return Meaning(sort, "chosen")
            if before in _SURE or (word == "token" and (is_alone or is_variable)):
                return Meaning(sort, "sure")
            return Meaning(sort, "bare" if identifier.strip("_") in ("key", "Key", "keys") else "likely")
        case "secret":
            return Meaning("secret", "chosen" if is_variable else "sure")
        case "authorization" | "bearer":
            return Meaning("authorization header", "sure")
        case "pass" | "pwd":
            # PWD is the shell's working folder.
            if before in _HAS_A_PASS or identifier in ("pwd", "Pwd", "--pwd", "--pass"):
                return Meaning("password", "chosen")
            if is_variable:
                return Meaning("password", "likely")
            return Meaning("password", "bare") if is_alone and word == "pass" else None
        case "password" | "passwd" | "passphrase" | "passcode":
            is_about_one = before in ("ask", "has", "invalid", "no", "use") and not is_alone
            return None if is_about_one else Meaning("password", "chosen")
        case _:
            return Meaning("API key" if word == "api" else "token", "likely")
