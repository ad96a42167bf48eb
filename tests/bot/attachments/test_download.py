import pytest

from bot.attachments import Hosts
from bot.attachments.download import download
from bot.attachments.limits import AttachmentError, Deadline, TransientError


def fetch(url, hosts, seconds=30):
    return download(url, hosts, max_bytes=1000, redirects=2, deadline=Deadline(seconds))


def test_redirects_between_listed_hosts_are_followed(server, other_server):
    url = server.redirect("/a.log", other_server.redirect("/signed", "/stored"))
    other_server.file("/stored", b"the log")

    assert fetch(url, Hosts([server.origin, other_server.origin])) == b"the log"


def test_a_redirect_to_an_unlisted_host_is_not_requested(server, other_server):
    url = server.redirect("/a.log", other_server.file("/a.log", b"the log"))

    with pytest.raises(AttachmentError, match="outside the attachment addresses"):
        fetch(url, server.hosts)
    assert other_server.requests == []


def test_a_redirect_loop_ends(server):
    with pytest.raises(AttachmentError, match="redirects more than 2 times"):
        fetch(server.redirect("/a.log", "/a.log"), server.hosts)
    assert len(server.requests) == 3


def test_no_token_netrc_password_or_cookie_is_sent(server, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login someone password made-up\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("TRAINMEDIC_GITHUB_TOKEN", "made-up")

    fetch(server.redirect("/a.log", server.file("/b.log", b"x"), Set_Cookie="a=b"), server.hosts)

    assert [set(headers) for _, headers in server.requests] == [{"Host", "User-Agent", "Accept-Encoding"}] * 2


@pytest.mark.parametrize("length", [1001, None])
def test_a_file_over_the_limit_is_refused_whether_or_not_it_states_its_length(server, length):
    with pytest.raises(AttachmentError, match="larger than 1000 bytes"):
        fetch(server.file("/a.log", b"x" * 1001, Content_Length=length), server.hosts)


def test_a_file_at_the_limit_is_read(server):
    assert fetch(server.file("/a.log", b"x" * 1000), server.hosts) == b"x" * 1000


def test_a_download_that_breaks_off_is_not_taken_for_the_file(server):
    with pytest.raises(TransientError, match="download failed"):
        fetch(server.file("/a.log", b"half", Content_Length=8), server.hosts)


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\n\r\n", b"HTTP/1.0 200 OK\r\nX-Slow: "])
def test_a_slow_drip_of_body_or_headers_ends_at_the_deadline(server, opening):
    with pytest.raises(TransientError, match="time limit"):
        fetch(server.drip("/a.log", opening), server.hosts, seconds=0.3)


@pytest.mark.parametrize(("status", "is_transient"), [(403, False), (404, False), (429, True), (502, True)])
def test_only_a_busy_or_failing_server_is_worth_another_try(server, status, is_transient):
    with pytest.raises(AttachmentError, match=f"answered {status}") as failure:
        fetch(server.file("/a.log", b"", status), server.hosts)
    assert isinstance(failure.value, TransientError) == is_transient
