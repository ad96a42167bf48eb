"""What a name such as `WANDB_API_KEY`, `dbPassword` or `pad_token` says about its value."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal


@dataclass(frozen=True)
class Meaning:
    sort: str
    # chosen: a person may have picked the value, so it can be any word.
    # sure: the value is a secret unless it is a name or a placeholder.
    # likely: the value is a secret if it looks generated.
    # bare: `key` alone, which needs the text around it.
    certainty: Literal["chosen", "sure", "likely", "bare"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SURE = _words(
    "access account api apim app auth bearer bot client deploy encryption gh github gitlab hf hub huggingface "
    "kaggle license master modelscope ms openai private refresh secret security service session signing slack "
    "subscription tracking wandb"
)
# Only those whose values can look generated need to be here: `label_key="mask"` never does.
_HARMLESS = {
    "key": _words(
        "artifact blob bucket cache cached checkpoint ckpt column compile config content dedup dict dispatch "
        "duplicate entry experiment file fingerprint foreign gpg graph group hash host hot id idempotency index "
        "item job kernel label lock lookup map memo metric missing mon node object op param partition pgp prefix "
        "primary prng pub public random rdzv recv rendezvous request rng routing row run s3 sample shard sort "
        "state store task tensor trace trial tur unexpected unique unknown weight"
    ),
    "token": _words(
        "audio bos cancel cancellation cls continuation decoded end eod eos eot generated idempotency image "
        "input last mask new next output pad page pagination per predicted sep special start stop unexpected "
        "unk unknown video"
    ),
}
# After the telling word: token_file, api_key_name.
_ABOUT_IT = _words(
    "arn checksum count digest dir endpoint env expiry file fingerprint hash id ids index len length md5 name "
    "path prefix ref sha sha1 sha256 size type uri url uuid var version"
)
_WORD = re.compile(r"[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])\d*")
_TELLING = re.compile(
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
    # HF_TOKEN_WRITE and api_key_prod, but not key_padding_mask.
    is_qualified = meaning.certainty in ("chosen", "sure") and (before or meaning.sort != "token")
    if _ABOUT_IT.isdisjoint(after) and (is_qualified or after in (["value"], ["str"], ["string"])):
        return Meaning(meaning.sort, "likely")
    return None


def _meaning(word: str, before: str, identifier: str) -> Meaning | None:
    is_alone = identifier.lower().strip("-") == word
    is_variable = identifier.isupper() and not is_alone
    match word:
        case "key" | "token" if before in _HARMLESS[word]:
            return None
        case "key" | "token":
            sort = "API key" if word == "key" else "token"
            if is_variable and "SECRET" in identifier:
                return Meaning(sort, "chosen")
            if before in _SURE or is_variable or (is_alone and word == "token"):
                return Meaning(sort, "sure")
            return Meaning(sort, "bare" if identifier.strip("_") in ("key", "Key", "keys") else "likely")
        case "secret":
            return Meaning("secret", "chosen" if is_variable else "sure")
        case "authorization" | "bearer":
            return Meaning("authorization header", "sure")
        case "pass" | "pwd":
            # DB_PASS and ODBC's Pwd, but not a forward pass, nor the shell's working folder.
            is_password = before in (
                "db",
                "ftp",
                "mail",
                "proxy",
                "redis",
                "smtp",
                "sql",
                "ssh",
                "user",
                "admin",
                "root",
                "mysql",
                "registry",
                "docker",
                "git",
                "email",
                "nexus",
                "mongo",
                "pg",
                "postgres",
            )
            if is_password or identifier in ("pwd", "Pwd", "--pwd", "--pass", "SSHPASS"):
                return Meaning("password", "chosen")
            return Meaning("password", "likely") if is_variable else None
        case "password" | "passwd" | "passphrase" | "passcode":
            return (
                None
                if before in ("invalid", "no", "use", "ask", "has", "etc") and not is_alone
                else Meaning("password", "chosen")
            )
        case _:
            return Meaning("API key" if word == "api" else "token", "likely")
