import json
import math
import random
import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answer import answer
from classifier.credentials import mask_credentials, mask_together, masked_credentials, views
from tests.rigs.backtracking import steps_per_character

RANDOM = "q7Lm2Xv9Rk4Tz8Bw3Nc6Hd1Jf5Gs0PyAe4Uo7Ki2Vb9Mx3Ct8Dr"
HEX = "3f9a1c7e5b" * 4
UUID = "-".join([HEX[:8], HEX[8:12], HEX[12:16], HEX[16:20], HEX[20:32]])
JWT = "eyJ" + RANDOM[:17] + "." + "eyJ" + RANDOM[:30] + "." + RANDOM[:20] + "_-" + RANDOM[20:41]
BEGIN, END = (f"-----{word} RSA PRIVATE" + " KEY-----" for word in ("BEGIN", "END"))
TOKENS = [
    ("ghp_" + RANDOM[:36], "GitHub token"),
    ("ghs_" + RANDOM[:36], "GitHub token"),
    ("ghs_" + "123456_" + JWT, "GitHub token"),
    ("github_pat_" + RANDOM[:22] + "_" + RANDOM, "GitHub token"),
    ("glpat-" + RANDOM[:20], "GitLab token"),
    ("tmr_" + (RANDOM * 2)[:43], "trainmedic runner token"),
    ("hf_" + RANDOM[:34], "Hugging Face token"),
    ("AKIA" + RANDOM[:16].upper(), "AWS access key"),
    ("sk-" + RANDOM[:48], "OpenAI key"),
    ("sk-" + "proj-" + RANDOM + "_" + RANDOM, "OpenAI key"),
    ("sk-" + "ant-api03-" + RANDOM, "Anthropic key"),
    ("AIza" + RANDOM[:35], "Google key"),
    ("ya29." + RANDOM, "Google token"),
    ("xoxb-" + "1234567890-" + RANDOM[:24], "Slack token"),
    ("wandb_v1_" + RANDOM, "W&B key"),
    ("nvapi-" + RANDOM, "NVIDIA key"),
    (JWT, "JSON web token"),
    ("gsk_" + RANDOM, "Groq key"),
    ("xai-" + RANDOM, "xAI key"),
    ("r8_" + RANDOM[:37], "Replicate token"),
    ("sk-" + "or-v1-" + HEX + HEX[:24], "OpenRouter key"),
    ("lsv2_pt_" + HEX[:32] + "_" + HEX[:10], "LangSmith key"),
    ("KGAT_" + HEX[:32], "Kaggle token"),
    ("dapi" + HEX[:32], "Databricks token"),
    ("dckr_pat_" + RANDOM[:9] + "-" + RANDOM[9:26], "Docker token"),
    ("LTAI" + RANDOM[:20], "Alibaba Cloud key"),
    ("eyJhcGlf" + "YWRkcmVzcyI6" + RANDOM + "==", "Neptune token"),
    ("ms-" + UUID, "ModelScope token"),
    ("abc8Q" + "~" + RANDOM[:34], "Azure secret"),
    ("hvs." + RANDOM, "Vault token"),
]


@pytest.mark.parametrize(("token", "name"), TOKENS, ids=[token[:8] for token, _ in TOKENS])
@pytest.mark.parametrize(
    "around", ["login with {} failed", "Namespace(token='{}', lr=1)", "密钥{}无效", "a\\n{}"]
)
def test_a_known_format_is_masked_wherever_it_stands(token, name, around):
    masked = mask_credentials(around.format(token))

    assert masked == around.format(f"[masked {name}]")
    assert masked_credentials(masked) == (name,)


@pytest.mark.parametrize(
    ("form", "secret", "name"),
    [
        ("export WANDB_API_KEY={}", HEX, "W&B key"),
        ("wandb login --relogin {}", HEX, "W&B key"),
        ('wandb.login(key="{}")', HEX, "W&B key"),
        ("AWS_SECRET_ACCESS_KEY={} python train.py", RANDOM[:20] + "/" + RANDOM[20:39], "API key"),
        ("python train.py --api-key {} --lr 1", RANDOM[:24], "API key"),
        ("python train.py --hub_token={}", RANDOM[:24], "token"),
        ('{{"access_token": "{}", "lr": 1}}', RANDOM[:24], "token"),
        ('"{{\\"apiKey\\": \\"{}\\"}}"', RANDOM[:24], "API key"),
        ("logger:\n  client_secret: {}\n", RANDOM[:24], "secret"),
        ("os.environ['COMET_API_KEY'] = '{}'", RANDOM[:25], "API key"),
        ("  wandb_key ........ {}", RANDOM[:24], "API key"),
        ("İİİ auth_token: {}", RANDOM[:24], "token"),
        ("Namespace(db_password='{}', lr=1)", "correct horse", "password"),
        ("MLFLOW_TRACKING_PASSWORD={}", "swordfish", "password"),
        ("password: {}", "hunter2", "password"),
        ("postgresql://optuna:{}@db.example:5432/runs", "p@ss-w0rd", "password"),
        ("redis://:{}@cache.example", "swordfish", "password"),
        ("git clone https://{}@git.example/model.git", HEX, "token"),
        ("curl -H 'Authorization: Bearer {}'", RANDOM[:24], "authorization header"),
        ("{{'Authorization': 'Basic {}'}}", "dXNlcjpzM2NyZXQ=", "authorization header"),
        ("https://b.example/a.pt?X-Amz-Expires=300&X-Amz-Signature={}&x=1", HEX, "URL signature"),
        ("https://b.example/a.pt?sv=2020&sig={}", RANDOM[:40] + "%3D", "URL signature"),
        ("http://localhost:8888/?token={}", HEX, "token"),
        ("https://hooks.slack.com/services/{}", "T0000/B0000/" + RANDOM[:24], "Slack webhook"),
    ],
)
def test_the_value_of_a_secret_key_is_masked_and_the_rest_is_kept(form, secret, name):
    masked = mask_credentials(form.format(secret))

    assert masked == form.format(f"[masked {name}]")
    assert mask_credentials(masked) == masked


# In these, SECRET stands for the secret.
KEY_FORMS = [
    "Command '['python', 'fit.py', '--tracker_key', 'SECRET', '--lr', '1']' returned non-zero exit status 1.",
    "Command '('wandb', 'login', 'SECRET')' timed out",
    "Command '[\\'fit.py\\', \\'--hub-token\\', \\'SECRET\\']' failed",
    'command = [\n    "--api-key",\n    "SECRET",\n]',
    "args:\n  - --api-key\n  - SECRET",
    "python fit.py --hub_token \\\n  SECRET \\\n  --lr 1",
    'os.environ.setdefault("TRACKER_TOKEN", "SECRET")',
    'os.getenv("COMET_API_KEY", default="SECRET")',
    'os.getenv("LAB_TOKEN") or "SECRET"',
    'api_key = secrets.get("lab", "SECRET")',
    'parser.add_argument("--lab_key", type=str, default="SECRET")',
    'token: str | None = "SECRET"',
    "api_key=SecretStr('SECRET')",
    'api_keys = ["SECRET", "SECRET"]',
    'HfFolder.save_token("SECRET")',
    "export LAB_KEY=SECRET",
    "S3_KEY=SECRET python fit.py",
    "HF_TOKEN_WRITE=SECRET",
    "GIT_PAT=SECRET",
    "LAB_TOKEN=${LAB_TOKEN:-SECRET}",
    "srun --export=LAB_KEY=SECRET,SEED=1 fit.sh",
    "%env LAB_KEY SECRET",
    'setx LAB_KEY "SECRET"',
    "$env:LAB_KEY = 'SECRET'",
    "ENV LAB_TOKEN SECRET",
    "python fit.py +logger.wandb.key=SECRET",
    '{"username": "someone", "key": "SECRET"}',
    '{"auths": {"registry.example": {"auth": "SECRET"}}}',
    '{"log": "- name: LAB_KEY\\n  value: SECRET\\n"}',
    "{&quot;api_key&quot;: &quot;SECRET&quot;}",
    "\x1b[33mapi_key\x1b[0m=\x1b[32m'SECRET'\x1b[0m",
    "<apiKey>SECRET</apiKey>",
    "<name>fs.s3a.secret.key</name>\n<value>SECRET</value>",
    '[{"name": "LAB_KEY", "value": "SECRET"}]',
    "env: [{name: LAB_KEY, value: SECRET}]",
    "- value: SECRET\n  name: LAB_KEY",
    '{"value":"SECRET","name":"LAB_KEY"}',
    "- name: LAB_KEY\n  # from the settings page\n  value: SECRET",
    "--set env[0].name=LAB_KEY,env[0].value=SECRET",
    "The key (SECRET) works with wandb elsewhere",
    "lab_token:\n  desc: null\n  value: SECRET",
    "kind: Secret\nmetadata:\n  name: lab\ndata:\n  tracker: SECRET\ntype: Opaque",
    "token: >-\n  SECRET",
    "    LAB_KEY:" + " " * 60 + "SECRET",
    "lab_token" + " " * 20 + "SECRET",
    "| `LAB_KEY` | `SECRET` |",
    "| user | token | role |\n| --- | --- | --- |\n| someone | SECRET | write |",
    "**API key:** `SECRET`",
    "LAB\\_API\\_KEY = SECRET",
    "wandb.login(\n    relogin=True,\n    key='SECRET',\n)",
    "swanlab login -k SECRET",
    "hub.login('SECRET')",
    "echo SECRET | docker login -u someone --password-stdin",
    "echo SECRET > ~/.cache/huggingface/token",
    "aws configure set aws_secret_access_key SECRET",
    "AWS Secret Access Key [None]: SECRET",
    "kaggle config set -n key -v SECRET",
    "curl -H 'X-Api-Key: SECRET' https://api.example",
    "curl -u SECRET: https://api.example",
    "AccountName=lab;AccountKey=SECRET;EndpointSuffix=example",
    "https://api.example/v1?alt=json&key=SECRET&page=2",
    "https://app.example/?next=%2Frun%3Faccess_token%3DSECRET%26page%3D2",
    "Cookie: theme=dark; sid=SECRET",
    "My token is SECRET.",
    "I used SECRET as my API key",
    "Paste an API key from your profile and hit enter: SECRET",
    "The API key that I got ('SECRET') is refused",
    "我的密钥是SECRET，报错",
]
PASSWORD_FORMS = [
    "Command '['fit.py', '--db-password', 'SECRET']' failed",
    "os.environ.setdefault('DB_PASS', 'SECRET')",
    "options.setdefault('password', 'SECRET')",
    "- name: DB_PASSWORD\n  value: SECRET",
    "db:\n  password: SECRET\n  port: 5432",
    "[db]\npassword = SECRET",
    "<password>SECRET</password>",
    "ENV DB_PASSWORD SECRET",
    "MINIO_SECRET_KEY=SECRET",
    "host=db password=SECRET dbname=runs",
    "Server=db;Pwd=SECRET;Uid=someone",
    "machine git.example login someone password SECRET",
    "docker login -u someone -p SECRET registry.example",
    "Command '['az', 'login', '-u', 'someone', '-p', 'SECRET']' failed",
    "mysql -u root -pSECRET runs",
    "sshpass -p 'SECRET' ssh -p 2222 node1",
    "redis-cli -a SECRET ping",
    "curl --user someone:SECRET https://api.example",
    "requests.get(url, auth=('someone', 'SECRET'))",
    'my password is "SECRET"',
]


def generated(seed):
    """A key of each common alphabet."""
    choices = random.Random(seed).choices
    alphabets = ["0123456789abcdef", string.ascii_letters, string.ascii_letters + string.digits]
    return ["".join(choices(alphabet, k=40)) for alphabet in alphabets]


def blanked(text):
    """The text with SECRET for each mask."""
    masked = mask_credentials(text)
    assert mask_credentials(masked) == masked
    for name in masked_credentials(masked):
        masked = masked.replace(f"[masked {name}]", "SECRET")
    return masked


def filled(form, secret):
    return re.sub("SECRET(?!_)", secret, form)


@pytest.mark.parametrize("form", KEY_FORMS)
def test_a_generated_value_is_masked_however_it_is_tied_to_its_name(form):
    for secret in [*generated(form), UUID]:
        assert blanked(filled(form, secret)) == form


@pytest.mark.parametrize("secret", ["swordfish", "Tr0ub4dor#3"])
@pytest.mark.parametrize("form", PASSWORD_FORMS)
def test_a_password_is_masked_even_if_it_is_a_word(form, secret):
    assert blanked(filled(form, secret)) == form


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "prefix", ["", "> ", "# ", "+", "[pod/fit-0/main] ", "2025-01-02T03:04:05Z ", "12:00:00 INFO - "]
)
def test_a_kubernetes_variable_is_masked_and_its_neighbours_are_kept(prefix, newline):
    lines = [
        "- name: HF_TOKEN",
        "- name: COMMIT",
        f"  value: {HEX[::-1]}",
        "- name: LAB_KEY",
        "  value: SECRET",
    ]
    form = newline.join(prefix + line for line in lines)

    assert blanked(filled(form, HEX)) == form


def test_a_secret_is_masked_where_it_turns_up_again_without_its_name():
    form = "GET /v1/SECRET/runs failed\nLAB_KEY=SECRET\nKeyError: 'SECRET'"

    assert blanked(filled(form, HEX)) == form


@pytest.mark.parametrize("lead", ["HOST_KEY=", "ROUTING_KEY=", "TRIGGER_TOKEN=", "Authorization Basic "])
def test_a_variable_is_judged_by_its_value_and_a_header_needs_no_colon(lead):
    secret = RANDOM[:12] if lead.endswith(" ") else HEX
    assert secret not in mask_credentials(lead + secret)


def test_a_flood_of_names_does_not_hide_a_key():
    form = "key=" * 2000 + "\nLAB_KEY=SECRET\n" + "key " * 2000

    assert blanked(filled(form, HEX)) == form


def test_a_password_that_is_a_word_is_kept_elsewhere():
    form = "DB_PASSWORD=SECRET\nimport postgres"

    assert blanked(filled(form, "postgres")) == form


@pytest.mark.parametrize("wrap", ["\n", "\r\n", "\n> ", " │\n│ "])
@pytest.mark.parametrize(("lead", "secret"), [("got ", "hf_" + RANDOM[:34]), ("--lab_key ", HEX)])
def test_a_secret_that_a_terminal_wrapped_is_masked_on_both_lines(lead, secret, wrap):
    for cut in range(1, len(secret) - 4):
        masked = blanked(f"{lead}{secret[:cut]}{wrap}{secret[cut:]} failed")

        assert masked.splitlines() == [f"{lead}SECRET", " failed"]


SEAMS = ['" "', '""', '" + "', """"+'""", '" f"', '"""  """']
SEAMS += ['"\n    "', '" \\\r\n  "', '" +\n  "', '"\n>   + "', '"  # the rest\n    "']


@pytest.mark.parametrize("seam", SEAMS)
@pytest.mark.parametrize(
    ("lead", "secret"), [("f(", "hf_" + RANDOM[:34]), ("LAB_KEY = (", HEX), ("password = (", "hunter2!x")]
)
def test_a_secret_that_is_split_over_literals_is_masked_whole(lead, secret, seam):
    for cut in range(1, len(secret)):
        masked = blanked(f'{lead}"{secret[:cut]}{seam}{secret[cut:]}")')

        assert masked.splitlines() == ([f'{lead}"SECRET', '")'] if "\n" in seam else [f'{lead}"SECRET")'])


def test_a_secret_in_many_short_literals_is_masked_there_and_where_it_stands_whole():
    split = " + ".join(f'"{HEX[start : start + 5]}"' for start in range(0, 40, 5))

    assert mask_together([f"api_key = {split}", f"{HEX} was refused"]) == [
        'api_key = "[masked API key]"',
        "[masked API key] was refused",
    ]


@pytest.mark.parametrize("rest", [', "tiny-bert"]', ' "--resume"', ': "read"', '\n\n"done"'])
def test_the_literal_after_a_secret_is_kept(rest):
    assert blanked(f'"hf_{RANDOM[:34]}"{rest}') == f'"SECRET"{rest}'


@pytest.mark.parametrize(
    "escape",
    [r"\x{:02x}", r"\\x{:02X}", r"\u{:04x}", r"\U{:08x}", r"\{:03o}", "%{:02X}", "&#{};", "&#x{:x};"],
)
@pytest.mark.parametrize(("lead", "secret"), [("got ", "hf_" + RANDOM[:34]), ("LAB_KEY=", HEX)])
def test_a_secret_that_is_spelled_with_escapes_is_masked(lead, secret, escape):
    spelled = [escape.format(ord(character)) for character in secret]
    for written in ("".join(spelled), spelled[0] + secret[1:], secret[:9] + spelled[9] + secret[10:]):
        assert blanked(f'{lead}"{written}" \\x68') == f'{lead}"SECRET" \\x68'


def test_the_search_for_escapes_and_split_literals_is_linear():
    for pattern in (views._SEAM, *views._ESCAPES.values()):
        # The proof knows no possessive repeats, which only take fewer steps than plain ones.
        plain = re.sub(r"(?<=[?}])\+", "", pattern.pattern)
        assert math.isfinite(steps_per_character(plain, pattern.flags))


@pytest.mark.parametrize(
    "line", ["Traceback (most recent call last):", "OSError", "python3 fit.py", "A100=1"]
)
def test_the_line_after_a_secret_is_kept(line):
    form = f"LAB_KEY=SECRET\n{line}"

    for secret in generated(line):
        assert blanked(filled(form, secret)) == form


def test_neither_the_reply_nor_the_diagnosis_holds_a_secret():
    in_flag, in_code, in_error = secrets = generated("report")
    body = f"""My training crashes.

```
$ python fit.py --batch_size 8 --tracker_key {in_flag}
Traceback (most recent call last):
  File "/home/user/lab/fit.py", line 9, in main
    run(command, env=dict(LAB_TOKEN="{in_code}"), check=True)
CalledProcessError: Command '['step', '--lab_key', '{in_error}']' died with <Signals.SIGKILL: 9>.
```"""

    result = answer("Training is killed", body).to_json()

    assert result["config"]["tracker_key"].startswith("[masked")
    assert 'LAB_TOKEN="[masked token]"' in result["frame"]["code"]
    assert "'--lab_key', '[masked API key]'" in result["evidence"][0]["text"]
    assert "seems to hold a credential" in result["reply"]
    assert not any(secret[:8] in json.dumps(result) for secret in secrets)


def test_a_private_key_with_a_prefix_on_each_line_is_masked():
    lines = [BEGIN, (RANDOM * 2)[:64], (RANDOM * 2)[9:73], "Zg==", END, "done"]

    masked = mask_credentials("\n".join(f"[rank0]: {line}" for line in lines))

    assert masked == "[rank0]: [masked private key]\n\n\n\n\n[rank0]: done"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_private_key_is_masked_and_later_lines_keep_their_numbers(newline):
    lines = ["before", BEGIN, RANDOM, RANDOM, "Zg==", END, "KeyError: 'x'"]

    masked = mask_credentials(newline.join(lines))

    assert masked.split(newline) == ["before", "[masked private key]", "", "", "", "", "KeyError: 'x'"]


def test_a_private_key_inside_json_is_masked():
    text = f'{{"private_key": "{BEGIN}\\n{RANDOM}\\n{END}\\n"}}'

    assert mask_credentials(text) == '{"private_key": "[masked private key]\\n"}'


def test_a_private_key_that_is_cut_short_does_not_swallow_the_error():
    assert (
        mask_credentials(f"{BEGIN}\n{RANDOM}\nOSError: bad key") == "[masked private key]\n\nOSError: bad key"
    )


@pytest.mark.parametrize(
    "text",
    [
        "KeyError: 'x'",
        "KeyError: 'model.layers.0.self_attn.q_proj.weight'",
        "undefined symbol: _ZN3c104impl23ExcludeDispatchKeyGuardC1ENS_11DispatchKeyE",
        f"commit {HEX}, sha256={HEX}",
        "pad_token='<pad>', eos_token='<|endoftext|>', bos_token=" + RANDOM[:16],
        "hub_token=<HUB_TOKEN>, push_to_hub_token=<PUSH_TO_HUB_TOKEN>",
        "token=None, use_auth_token=True, max_tokens=123456789012",
        "hf_hub_download(repo, token=token, api_key=self.config.openai_api_key_v2)",
        "token = tokenizer.convert_ids_to_tokens(ids)",
        "private_key = Ed25519PrivateKey.from_private_bytes(data)",
        "use_auth_token=model_args.use_auth_token,",
        "connect(user=user, password=password, passwd=args.db_password)",
        "def connect(password: Optional[str] = None):",
        "HF_TOKEN=$HF_TOKEN PASSWORD=${DB_PASSWORD} --api_key YOUR_API_KEY_HERE",
        "HF_TOKEN=hf_" + "x" * 34,
        "password='********'",
        "https://user:password@proxy.example:8080",
        "ssh://git@git.example:22/model.git and tcp://10.0.0.1:29500",
        "https://git.example:8443?user=someone@mail.example",
        "the token 1234567890abcdef is not in the vocabulary",
        "[sudo] password for someone: Sorry, try again",
        "Password: \nTraceback (most recent call last):",
        "InvalidPassword: password2 authentication failed",
        "task-" + RANDOM[:40],
        "Missing key: backbone.layer1.0.conv1.weight",
        f"expected a line that begins with {BEGIN}, but found none",
        f"cache_key={HEX} experiment_key={HEX} GPG_KEY={HEX.upper()} NextToken={RANDOM}",
        f"get_object(Bucket='runs', Key='{HEX}')",
        f"{{'__key__': '{HEX}', 'key': '{HEX}', 'status': 'ok'}}",
        f"ConfigurationValue.Key[{HEX}] failed",
        f"Hyperparameter Key: '{RANDOM}'",
        f"KeyError: '{HEX}'",
        "label_key='mask_224x224_v2', MODEL_KEY=resnet50_a1h_in1k, key='Qwen2VLForConditionalGeneration'",
        "additional_special_tokens=['<|reserved_special_token_250|>'], PAD_TOKEN='[PAD]'",
        f"from_pretrained(name, token=True, revision='{HEX}')",
        f"--use_auth_token --model_revision {HEX}",
        f"The token is fine at commit {HEX}. Invalid API key, request id: {HEX}",
        f"token_file=/run/secrets/{HEX}",
        "- name: HF_TOKEN\n  valueFrom:\n    secretKeyRef: {name: hf-secret-7d9f8b6c5k, key: token}",
        f"wandb login && git checkout {HEX}",
        f"I ran wandb login and then loaded {HEX}",
        f"az login --tenant {UUID}",
        "docker run -p 8080:80 -u 1000:1000 image; mysql -u root -p runs",
        "forward pass: 12.5ms, PWD=/home/user/lab2",
        "columns = ['username', 'password', 'email']",
        "someone@node1's password: \npython3.10 fit.py",
        "https://pan.example/s/1abc password: x7k2",
        f"docker://ubuntu:22.04@sha256:{HEX}",
        f"hf_cache_{HEX} xai-grok-1-checkpoint-000100 fw_ConvolutionBackwardKernel",
    ],
)
def test_what_only_resembles_a_secret_is_left_alone(text):
    assert mask_credentials(text) == text


def test_masks_are_named_once_each_in_order():
    text = f"hf_{RANDOM[:34]} ghp_{RANDOM[:36]} hf_{RANDOM[1:35]} [masked language model]"

    assert masked_credentials(mask_credentials(text)) == ("Hugging Face token", "GitHub token")


PIECES = [token for token, _ in TOKENS] + [BEGIN, END, HEX, RANDOM, "hunter2", "https://", "user", "sig"]
PIECES += ["token", "password", "--api-key", "Authorization: Bearer ", *"=:@'\" \n&?İ", "\r\n"]
PIECES += ["login ", "name: LAB_KEY\n", "value: ", "', '", "\\n", "&quot;", " is ", "密码", "[masked token]"]
PIECES += ['" "', '" +\n"', "\\x68", "%5F"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_masking_is_idempotent_and_keeps_the_number_of_lines(text):
    masked = mask_credentials(text)

    assert mask_credentials(masked) == masked
    assert masked.count("\n") == text.count("\n")
