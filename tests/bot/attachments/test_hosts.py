import pytest

from bot.attachments import Hosts
from bot.errors import InputError

UUID = "0b5e6c1a-1111-4222-8333-0123456789ab"


@pytest.mark.parametrize(
    "url",
    [
        "https://github.com/user-attachments/files/123/train.log",
        f"https://github.com/user-attachments/assets/{UUID}",
        "https://github.com/acme/trainer/files/123/my%20log.txt",
        f"https://github.com/acme/trainer/assets/77/{UUID}",
        "https://user-images.githubusercontent.com/77/1-a.png",
        "https://objects.githubusercontent.com/github-production-repository-file-5c1aeb/1/2?X-Amz-Expires=300",
    ],
)
def test_githubs_attachment_addresses_are_allowed(url):
    assert Hosts().allows(url)


@pytest.mark.parametrize(
    "url",
    [
        "http://github.com/user-attachments/files/123/train.log",
        "https://github.com:8443/user-attachments/files/123/train.log",
        "https://github.com.files.example/user-attachments/files/123/train.log",
        "https://github.com@files.example/user-attachments/files/123/train.log",
        "https://files.example\\@github.com/user-attachments/files/123/train.log",
        "https://someone@github.com/user-attachments/files/123/train.log",
        "https://github.com/acme/trainer/archive/main.zip",
        "https://github.com/acme/trainer/blob/main/files/1/train.log",
        "https://github.com/user-attachments/files/123/..",
        "https://github.com/user-attachments/files/123/%2e%2e%2fsettings",
        "https://raw.githubusercontent.com/acme/trainer/main/train.log",
        "https://another-bucket.s3.amazonaws.com/train.log",
        "file:///train.log",
    ],
)
def test_every_other_address_is_refused(url):
    assert not Hosts().allows(url)


def test_the_setting_replaces_the_list_and_can_name_a_folder(monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_ATTACHMENT_HOSTS", "git.example/user-attachments/, media.example")
    hosts = Hosts.from_environment()

    assert hosts.allows("https://git.example/user-attachments/files/1/a.log")
    assert hosts.allows("https://media.example/a.log")
    assert not hosts.allows("https://git.example/admin")
    assert not hosts.allows("https://github.com/user-attachments/files/1/a.log")


def test_an_empty_setting_allows_nothing(monkeypatch):
    monkeypatch.setenv("TRAINMEDIC_ATTACHMENT_HOSTS", "")

    assert not Hosts.from_environment().allows("https://github.com/user-attachments/files/1/a.log")


def test_plain_http_is_for_loopback_only():
    with pytest.raises(InputError, match="not an HTTPS host"):
        Hosts(["http://files.example"])
