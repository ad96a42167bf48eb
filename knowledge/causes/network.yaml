- id: network-problem
  kind: network
  default: true
  broad: true
  title: a download or remote service failed
  signatures:
    - 'urllib\d?\.error\.(?:URLError|HTTPError)'
    - 'urlopen error (?!unknown url type)'
    - 'requests\.exceptions\.(?!JSON|Missing|Invalid)'
    - 'urllib3\.exceptions\.'
    - 'HfHubHTTPError'
    - '\d{3} Client Error'
    - 'botocore\.exceptions\.'
    - 'aiohttp\.client_exceptions\.'
    - 'wandb\.errors\.\w*\.?CommError'
    - 'URL fetch failure on'
    - 'Download(?:ing)? (?:from \S+ )?failed'
    - 'CondaHTTPError'
    - '<Response \[[45]\d\d\]>'
    - 'Received response with content-encoding: gzip, but failed to decode it'
    - 'Connecting to \S{1,200} ?.{0,80}\.\.\. failed:'
    - 'file DOWNLOAD HASH mismatch'
    - 'error: downloading ''\S+'' failed'
    - 'Error downloading \[http'
    - 'cannot open URL'
    - 'HDFS connection failed'
    - '\bIncompleteReadError'
    - '\[nltk_data\] Error loading'
    - 'fatal: unable to access ''http'
    - 'fatal: (?:could not read from remote repository|unable to connect to|early EOF)'
    - 'RPC failed; curl'
    - 'curl: \((?:6|7|18|28|35|52|56)\)'
    - 'pull access denied for'
    - 'manifest for \S+ not found'
    - 'Error response from daemon: Get '
    - 'Failed to fetch https?://'
    - 'Could not (?:transfer artifact|GET ''http)'
    - 'java\.net\.(?:UnknownHost|SocketTimeout|Connect)Exception'
    - 'Network is unreachable'
    - '(?:openai|anthropic)\.(?:error\.)?(?:APIConnection|RateLimit|APITimeout|Authentication)Error'
  symptoms:
    - '(?:can.?t|can ?not|unable to|not able to|fail(?:ed|s|ing)? to) download'
    - '(?:can.?t|can ?not|unable to|fail(?:ed|s|ing)? to) upload'
    - 'download\w{0,3} .{0,40}(?:failed|fails)'
    - '(?:无法|不能)下载'
    - '下载.{0,10}(?:失败|超时|不了)'
    - '\b(?:errors?|problems?|fail(?:s|ed|ure)?|timeout) (?:in |when |while |on |with |during )?downloading\b'
    - '\bdownload(?:ing)? (?:error|failure|times? out|timed out)'
    - '\b(?:ssl|certificate) (?:verif\w+ |certificate )?(?:error|fail)'
    - '\bconnection (?:error|timed? ?out)\b'
    - '\b(?:URLError|HTTPError)\b'
    - '(?:连接|网络)(?:超时|错误)'
  steps:
    - do: If the link does nothing when clicked, use "Save link as" or `wget URL`, since browsers block some downloads. If it gives 403 or 404, a maintainer needs to renew it, so say which link it is.
      when: {text: '(?:download|下载)[^\n]{0,60}(?:pre-?train|weights|checkpoint|link|预训练|链接)|(?:pre-?train|weights|link)[^\n]{0,60}download', not_text: 'Traceback|(?-i:\wError\b)|Exception|wget|curl |\.(?:py|sh)\b|timed? ?out'}
      final: true
    - Try again, and open the same address from that machine with a browser or `curl -IL URL`, to see whether the server or your connection is at fault.
    - do: If it is a download, fetch the file another way and put it where the code looks for it.
      when: {text: 'download|urlretrieve|wget|下载', not_text: 'upload|push_to_hub|s3://'}
  ask: [traceback]
  examples:
    match:
      - 'urllib.error.HTTPError: HTTP Error 400: Bad Request'
    no_match:
      - 'ValueError: unknown url type: ''weights.pth'''

- id: ssh-key-refused
  kind: network
  title: the server accepted none of this machine's SSH keys
  explanation: A Git address that starts with `git@` needs a key, even for a public repository.
  signatures:
    - 'Permission denied \(publickey'
  steps:
    - do: Use the repository's `https://` address. For an existing clone, change it with `git remote set-url origin URL`.
      when: {text: 'git'}
    - Or add this machine's public key to your account on that server, and test it with `ssh -T`.
  examples:
    match:
      - 'git@github.com: Permission denied (publickey).'
    no_match:
      - "PermissionError: [Errno 13] Permission denied: 'keys/public.pem'"

- id: server-unreachable
  kind: network
  title: the server could not be reached
  explanation: The machine has no route to it, cannot resolve its name, or is behind a proxy or firewall.
  when: {not_frames: 'torch/distributed/|multiprocessing/'}
  signatures:
    - 'Max retries exceeded with url(?!.{0,400}SSL)'
    - 'Failed to establish a new connection'
    - 'Temporary failure in name resolution'
    - 'Name or service not known'
    - 'nodename nor servname provided'
    - 'getaddrinfo failed'
    - 'Could not resolve host'
    - 'urlopen error (?:\[(?:Win)?Err\w{2} (?:101|104|110|111|113|60|10054|10060|10061)\]|timed out)'
    - 'We couldn''t connect to '''
    - 'Couldn''t reach (?:https?://(?!\S{1,400} \(error 4(?:0[134]|10)\))|'')'
    - 'Cannot connect to host'
    - 'Cannot connect to proxy'
    - 'ProxyError'
    - 'ConnectTimeout'
    - 'httpx\.ConnectError'
    - 'socket\.timeout: timed out'
    - 'LocalEntryNotFoundError'
    - 'Connection error, and we cannot find the requested files'
    - 'OfflineModeIsEnabled'
    - 'Can''t load config for '''
    - 'Run initialization has timed out'
  steps:
    - do: If names resolve on the host but not in the container, pass `--network=host` to Docker, or set `dns` in `/etc/docker/daemon.json` and restart Docker.
      when: {stack: [docker], text: 'Could not resolve host|Temporary failure (?:resolving|in name resolution)'}
    - do: Test the address from the same machine or container with `curl -IL URL`. Behind a proxy, set `HTTPS_PROXY` and `HTTP_PROXY`; otherwise make sure that they are unset.
      when: {not_text: 'host=.(?:localhost|127\.0\.0\.1|0\.0\.0\.0)'}
    - do: The address is on this machine, so start that server first, check its port and its log, and put it in `NO_PROXY`.
      when: {text: 'host=.(?:localhost|127\.0\.0\.1|0\.0\.0\.0)'}
    - do: If the machine has no access, download the files elsewhere, copy them over and use the local path.
      when: {not_text: 'host=.(?:localhost|127\.0\.0\.1|0\.0\.0\.0)|api\.wandb|Run initialization'}
    - do: Check the repository's name or local path. Once its files are cached, `HF_HUB_OFFLINE=1` skips the network; until then it must be unset.
      when: {text: 'huggingface'}
    - do: Set `WANDB_MODE=offline` to log without a connection.
      when: {text: 'api\.wandb|Run initialization has timed out'}
  ask: ['what `curl -IL` prints for that address on the same machine']
  examples:
    match:
      - 'urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>'
    no_match:
      - 'torch.distributed.DistNetworkError: The client socket has timed out after 600s while trying to connect to (node1, 29500).'

- id: tls-verification-failed
  kind: network
  title: the secure connection could not be set up
  explanation: Python does not trust the server's certificate, or a proxy interferes with the connection.
  signatures:
    - 'CERTIFICATE_VERIFY_FAILED'
    - 'certificate verify failed'
    - 'SSLCertVerificationError'
    - 'EOF occurred in violation of protocol'
    - 'SSL: (?:WRONG_VERSION_NUMBER|UNEXPECTED_EOF|TLSV1_ALERT|SSLV3_ALERT)'
    - 'SSL certificate problem'
    - 'SSLError\('
  steps:
    - do: With Python from python.org on macOS, run `Install Certificates.command` in its Applications folder.
      when: {not_os: [linux, windows]}
    - do: Run `pip install -U certifi`, and set `SSL_CERT_FILE` to the path that `python -m certifi` prints.
      when: {text: 'certificate'}
    - Behind a company proxy or VPN, point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at its CA certificate, and check that `HTTPS_PROXY` starts with `http://` unless the proxy itself uses TLS.
    - If it still fails, download the file in a browser and put it where the code looks for it.
  ask: [versions]
  examples:
    match:
      - 'urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1007)>'
    no_match:
      - 'ModuleNotFoundError: No module named ''_ssl'''

- id: hub-access-denied
  kind: network
  title: the Hugging Face Hub refused access to the repository
  explanation: It is gated or private and the request had no token with access to it, or the name is wrong.
  when: {text: 'huggingface|hf\.co|gated|auth_token'}
  signatures:
    - 'You are trying to access a gated repo'
    - 'Cannot access gated repo'
    - 'GatedRepoError'
    - 'is a gated dataset on the Hub'
    - 'RepositoryNotFoundError'
    - 'Repository Not Found for url'
    - 'is not a local folder and is not a valid model identifier'
    - '40[13] Client Error'
    - '403 Forbidden:'
    - 'Unauthorized for URL'
    - 'Invalid (?:user token|credentials in Authorization header)'
    - 'Token is required'
    - 'LocalTokenNotFoundError'
    - 'Please set use_auth_token=True'
  steps:
    - do: That address is a web page. To fetch the file itself, write `/resolve/` in place of `/blob/`.
      when: {text: '(?:reach|for url:?) \W?https://huggingface\.co/\S{1,200}/blob/'}
    - Open the repository's page while logged in. Check the `owner/name` spelling, and accept its terms if it is gated.
    - do: Log in where the job runs with `hf auth login` (`huggingface-cli login` in older versions), or set `HF_TOKEN`. Do not paste the token here.
      tried: 'logged in|cli login|auth login'
    - 'Check the token''s permissions: a fine-grained one needs access to gated repositories, and uploading needs write access.'
    - do: If you meant a local folder, pass its absolute path.
      when: {text: 'not a local folder|Repository ?Not ?Found'}
  link: https://huggingface.co/docs/hub/models-gated
  examples:
    match:
      - 'OSError: You are trying to access a gated repo.'
    no_match:
      - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'

- id: download-link-refused
  kind: network
  title: the server refused the request or no longer has the file
  explanation: The address has moved or expired, or needs credentials.
  signatures:
    - 'Couldn''t reach https?://\S{1,400} \(error 4(?:0[134]|10)\)'
    - 'HTTP Error (?:401|403|404|410)'
    - '(?:401|403|404|410) Client Error'
    - 'ERROR 40[134]: (?:Not Found|Forbidden|Unauthorized)'
    - 'Client error ''40[134]'
    - 'FileNotFoundError: (?:Couldn''t find file at )?https?://'
    - 'Cannot retrieve the public link of the file'
    - 'Failed to retrieve file url'
    - 'Access denied with the following error'
    - 'Unable to locate credentials'
    - 'An error occurred \((?:403|404|AccessDenied|NoSuchKey|NoSuchBucket)\)'
    - '<Code>(?:AccessDenied|NoSuchKey|NoSuchBucket)</Code>'
  steps:
    - Open the address in a browser. If it works there, download the file by hand and put it where the code looks for it.
    - Update the project or library, since a newer version may have the new address.
    - Check any name or version of yours that goes into the address, and supply credentials if the file is private.
  ask: [versions]
  examples:
    match:
      - 'ConnectionError: Couldn''t reach https://example.org/corpus.zip (error 403)'
      - 'urllib.error.HTTPError: HTTP Error 404: Not Found'
    no_match:
      - 'urllib.error.HTTPError: HTTP Error 503: Service Unavailable'

- id: server-busy
  kind: network
  title: the server is overloaded or is limiting requests
  explanation: Such errors come from the remote side and often pass.
  signatures:
    - '429 Client Error'
    - 'HTTP Error (?:429|50[0234])'
    - '50[0234] Server Error'
    - 'Too Many Requests'
    - 'Too many users have viewed or downloaded this file recently'
  steps:
    - Wait and try again, and check the service's status page, or its log if you run it.
    - 'Make fewer requests: for downloads, fetch once in a single process and let all workers read the local copy.'
    - do: Set `HF_TOKEN`, since anonymous requests have lower limits, and `HF_HUB_OFFLINE=1` once the files are cached.
      when: {text: 'huggingface'}
  ask: [traceback]
  examples:
    match:
      - 'requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: https://example.com/data.zip'
    no_match:
      - 'OSError: [Errno 24] Too many open files'

- id: transfer-interrupted
  kind: network
  title: the connection broke off during a transfer
  explanation: The server answered, but the transfer stalled or was cut.
  when: {not_frames: 'torch/distributed/|multiprocessing/'}
  signatures:
    - 'IncompleteRead\('
    - 'ChunkedEncodingError'
    - 'ContentTooShortError'
    - 'retrieval incomplete: got only'
    - 'Read timed out'
    - 'httpx\.ReadTimeout'
    - 'The read operation timed out'
    - 'Remote end closed connection without response'
    - '\(''Connection aborted\.'''
    - 'Consistency check failed: file should be of size'
    - 'An error occurred while downloading using .?hf_transfer'
    - 'CAS service error'
  steps:
    - Try again. If a partial file was left behind and then fails to load, delete it first.
    - do: Raise `HF_HUB_DOWNLOAD_TIMEOUT` to 60 or more. If the error mentions Xet or CAS, set `HF_HUB_DISABLE_XET=1`.
      when: {text: 'huggingface|CAS service'}
    - do: Unset `HF_HUB_ENABLE_HF_TRANSFER`.
      when: {text: 'hf_transfer'}
    - do: Give pip more time with `--timeout 120`.
      when: {text: 'pip/_vendor|pip._vendor'}
    - For a large download, use a tool that resumes, such as `wget -c URL`, and point the code at the local file.
  ask: [versions]
  examples:
    match:
      - 'urllib.error.ContentTooShortError: <urlopen error retrieval incomplete: got only 1024 out of 90000 bytes>'
    no_match:
      - 'RuntimeError: unexpected EOF, expected 1024 more bytes. The file might be corrupted.'
