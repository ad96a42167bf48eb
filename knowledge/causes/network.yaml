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
      when: {text: '(?:download|下载)[^\n]{0,60}(?:pre-?train|weights|checkpoint|link|预训练|链接)|(?:pre-?train|weights|link)[^\n]{0,60}download', not_text: 'Traceback|(?-i:\wError\b)|Exception|wget|curl |\.(?:py|sh)\b|timed? ?out|\b40[34]\b|access.?denied|NoSuchKey|forbidden|broken'}
      final: true
    - do: Try the file's full address in a browser. If it opens, save it where the code looks for it; if it is refused there too, look for a newer link in the README, the releases page or other issues, as only its owner can restore this one.
      when: {text: 'NoSuchKey|access.?denied|\b40[34]\W{0,2}(?:forbidden|not found|error)|link[^.\n]{0,50} (?:broken|dead|expired)|链接.{0,4}失效', not_text: 'huggingface|hf\.co|upload|botocore|pull access|wandb|\bapi\b|Failed to fetch'}
      topic: dead-link
      final: true
    - do: 'Delete the partly downloaded file, fetch it from the address in the log with a browser, and put it at the same path: the automatic download was incomplete.'
      when: {text: 'DOWNLOAD HASH mismatch'}
      final: true
    - do: If this machine cannot reach GitHub, where NLTK keeps its data, download the package elsewhere and unpack it under `~/nltk_data`, or wherever `NLTK_DATA` points.
      when: {text: '\[nltk_data\] Error loading [^\n]{0,60}urlopen error'}
      final: true
    - do: Set `WANDB_MODE=offline` to train without Weights & Biases, or run `wandb login --relogin` and set `entity` to your own account.
      when: {text: 'wandb\.errors|calling W&B API'}
      final: true
    - do: 'Run pip again with `--no-cache-dir` and another index or mirror (`-i URL`): the response was damaged on the way.'
      when: {text: 'content-encoding: gzip, but failed'}
      final: true
    - do: Clone with `git clone --depth 1` over `https://`, or download the repository as a ZIP file.
      when: {text: 'RPC failed|early EOF'}
      final: true
    - do: Write `https://` in place of `git://` in the address. GitHub no longer serves the `git://` protocol, and many firewalls block it.
      when: {text: 'git://github\.com'}
      final: true
    - do: If you are behind a proxy, give it to Git with `https_proxy`, inside the container too (`docker run -e https_proxy`). If you are not, clear any old `git config --global http.proxy`.
      when: {text: 'fatal: unable to access .http', not_text: 'returned error: 40'}
      final: true
    - do: Run `apt-get update` first (with `--no-cache` in a Docker build). If the index itself gives 404, the release has left the mirrors, so use a newer base image.
      when: {text: '[EW]: Failed to fetch https?://[^\n]{0,300}404'}
      final: true
    - do: Download the file in a browser, on another network if need be, and put it where the code looks for it. If the address fails there too, its host is down.
      when: {text: 'URL fetch failure|Download(?:ing)? (?:from \S{1,200} )?failed|download[^\n]{0,80}(?:timed? ?out|connection)|下载[^\n]{0,20}超时', not_text: 'upload|s3://|HTTP Error 40|40\d Client Error'}
    - do: If pip or conda cannot reach its index, pass your proxy (`HTTPS_PROXY`) or use a mirror that your network allows (`pip install -i URL`).
      when: {text: 'CondaHTTPError|Retrying \(Retry\(total'}
    - do: Run `curl -IL` on the same address from that machine. If it cannot connect, set `HTTPS_PROXY` or fetch the file on another network; if it gives 404, the address has moved; if it works, the fault was temporary, so run again.
      when: {text: 'timed? ?out|connection (?:error|refused|reset|aborted)|ConnectionError|URLError|unreachable|name resolution|UnknownHost|URL fetch failure|超时|连接|cannot open URL', not_text: 'HTTP Error \d|\d\d Client Error|publickey|mongo|websocket|curl -I'}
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
    - do: Clone from the repository's `https://` address. If a submodule or requirement uses SSH, run `git config --global url."https://github.com/".insteadOf git@github.com:` first.
      when: {text: 'git'}
    - Add this machine's public key to your account on that server, and test it with `ssh -T`.
  examples:
    match:
      - 'git@github.com: Permission denied (publickey).'
    no_match:
      - "PermissionError: [Errno 13] Permission denied: 'keys/public.pem'"

- id: server-unreachable
  kind: network
  title: the connection to the server could not be made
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
    - do: 'Start Visdom in another terminal with `python -m visdom.server`, or switch the display off: the script sends its plots to port 8097, where nothing listens.'
      when: {text: 'port=8097'}
      final: true
    - do: Start the local server that the script talks to, and wait until it is ready. If it is running, check its port and add `localhost` to `NO_PROXY`.
      when: {message: 'host=.(?:localhost|127\.0\.0\.1|0\.0\.0\.0)'}
      final: true
    - do: Set `WANDB_MODE=offline` to log without a connection.
      when: {text: 'api\.wandb|Run initialization has timed out'}
      final: true
    - do: Unset `HF_HUB_OFFLINE` and `TRANSFORMERS_OFFLINE` until the files are cached, or pass the path of a complete local copy.
      when: {text: 'OfflineModeIsEnabled'}
      final: true
    - do: 'Correct or unset `HTTP_PROXY` and `HTTPS_PROXY`, and switch off any system proxy or VPN: the proxy itself did not answer.'
      when: {message: 'ProxyError|connect to proxy'}
    - do: Pass `--network=host` to Docker, or set `dns` in `/etc/docker/daemon.json`, if names resolve on the host but not in the container.
      when: {stack: [docker], text: 'Could not resolve host|Temporary failure (?:resolving|in name resolution)'}
    - do: If {{name}} is meant as a local folder, pass its absolute path, and check that it holds `config.json`. A path that does not exist is taken for a Hub name.
      when: {text: 'Can''t load config for ''(?P<name>[\w./-]{1,120})'''}
    - do: If this machine cannot reach huggingface.co, download the model or data set on one that can, and pass its local folder instead of its name.
      when: {text: 'hugging ?face|Can''t load config for'}
    - do: Set `HF_ENDPOINT` to a Hub mirror that you can reach, or `HTTPS_PROXY` to your proxy, before starting Python.
      when: {text: 'hugging ?face'}
      tried: 'HF_ENDPOINT|mirror|镜像'
      final: true
    - do: Download the file in a browser or on another machine, and put it where the code looks for it, such as `~/.cache/torch/hub/checkpoints` or `~/.keras`.
      when: {text: 'get_file|load_url|from_url|torch/hub|download_url'}
    - Open the address in a browser on the same machine. If it works there, give Python your proxy in `HTTPS_PROXY`; if only another network reaches it, fetch what is needed there and copy it over; if none does, the server is down or has moved.
  ask: ['what `curl -IL` prints for that address on the same machine']
  examples:
    match:
      - 'urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>'
    no_match:
      - 'torch.distributed.DistNetworkError: The client socket has timed out after 600s while trying to connect to (node1, 29500).'

- id: tls-verification-failed
  kind: network
  title: the secure connection could not be set up
  signatures:
    - 'CERTIFICATE_VERIFY_FAILED'
    - 'certificate verify failed'
    - 'SSLCertVerificationError'
    - 'EOF occurred in violation of protocol'
    - 'SSL: (?:WRONG_VERSION_NUMBER|UNEXPECTED_EOF|TLSV1_ALERT|SSLV3_ALERT)'
    - 'SSL certificate problem'
    - 'SSLError\('
  steps:
    - do: If you use a proxy or VPN, write it as `HTTPS_PROXY=http://HOST:PORT`, with `http://`, or switch it off. A proxy often breaks the TLS handshake in this way.
      when: {text: 'EOF occurred in violation|WRONG_VERSION_NUMBER|UNEXPECTED_EOF'}
    - do: 'Run `Install Certificates.command` in the Python folder under `/Applications`: Python from python.org comes without root certificates on macOS.'
      when: {text: '/Library/Frameworks/Python|mac ?os|\bmac\b', not_os: [linux, windows]}
    - do: Run `pip install -U certifi`, and set `SSL_CERT_FILE` to the path that `python -m certifi` prints.
      when: {text: 'certificate', not_text: 'self.signed'}
      tried: 'certifi\b'
    - do: Point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at your company's CA certificate, if a proxy or VPN inspects the connection.
      when: {text: 'self.signed|proxy|vpn|corporate|company'}
    - do: Download the file in a browser, and put it where the code looks for it.
      when: {not_text: 'pip3? install|upload'}
  ask: [versions]
  examples:
    match:
      - 'urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1007)>'
    no_match:
      - 'ModuleNotFoundError: No module named ''_ssl'''

- id: hub-access-denied
  kind: network
  title: the Hugging Face Hub refused access, or has no repository of that name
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
    - do: Write `/resolve/` in place of `/blob/` in the address, which names a web page and not the file.
      when: {text: '(?:reach|for url:?) \W?https://huggingface\.co/\S{1,200}/blob/'}
      final: true
    - do: Use a token with write access, and upload under your own user name or organisation.
      when: {text: 'push_to_hub\(|in create_repo|rights to create'}
    - do: 'If {{name}} is meant as a local folder, pass its absolute path: no such folder was found, so it was taken for a Hub name. Otherwise check the `owner/name` spelling.'
      when: {text: '(?:Error: |\n|`)(?P<name>[\w./-]{1,80}) is not a local folder', not_text: 'gated|403 Client Error|meta-llama'}
    - do: Log in where the job runs with `hf auth login` (`huggingface-cli login` in older versions), or set `HF_TOKEN`. Do not paste the token here.
      when: {not_text: '(?:am|I''m|already) logged in|403 Client Error'}
      tried: 'logged in|cli login|auth login'
    - do: Accept the terms on the model's Hub page with the account that owns your token. A fine-grained token also needs the permission to read gated repositories.
      when: {text: 'gated|403'}
  link: https://huggingface.co/docs/hub/models-gated
  examples:
    match:
      - 'OSError: You are trying to access a gated repo.'
    no_match:
      - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'

- id: download-link-refused
  kind: network
  title: the server refused the request, or has nothing at that address
  when: {not_text: 'gated repo|is not a local folder'}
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
    - do: Run `pip install -U gdown`, or download the file from Google Drive in a browser and put it where the code looks for it. Drive blocks scripts on much-used files.
      when: {text: 'gdown|Cannot retrieve the public link|Failed to retrieve file url|Access denied with the following|url: https://drive\.google'}
      final: true
    - do: Upgrade torchvision to 0.9.1 or later, which downloads MNIST from a mirror, or put the four `.gz` files in `MNIST/raw` by hand.
      when: {text: 'torchvision[/\\]datasets[/\\]mnist'}
      final: true
    - do: 'Set `torch.hub._validate_not_a_forked_repo = lambda a, b, c: True` before `torch.hub.load`, or upgrade torch: its check hit GitHub''s rate limit.'
      when: {text: '_validate_not_a_forked_repo'}
      final: true
    - do: Supply credentials for the bucket, as with `aws configure`, and check its name and the key.
      when: {text: 'Unable to locate credentials|An error occurred \('}
      final: true
    - do: Try the file's full address in a browser. If it opens, save it where the code looks for it; if it is refused there too, look for a newer link in the README, the releases page or other issues, as only its owner can restore this one.
      topic: dead-link
    - do: If a name or version of yours goes into the address, such as a model or data set name, check its spelling. A wrong one gives this 404.
      when: {message: '\b404\b'}
  ask: [versions]
  examples:
    match:
      - 'ConnectionError: Couldn''t reach https://example.org/corpus.zip (error 403)'
      - 'urllib.error.HTTPError: HTTP Error 404: Not Found'
    no_match:
      - 'urllib.error.HTTPError: HTTP Error 503: Service Unavailable'

- id: server-busy
  kind: network
  title: the server reported a fault of its own, or is limiting requests
  signatures:
    - '429 Client Error'
    - 'HTTP Error (?:429|50[0234])'
    - '50[0234] Server Error'
    - 'Too Many Requests'
    - 'Too many users have viewed or downloaded this file recently'
  steps:
    - do: Set `HF_TOKEN`, since anonymous requests have lower limits. Download once in a single process, and train with `HF_HUB_OFFLINE=1`.
      when: {text: 'huggingface', message: '429|Too Many Requests'}
    - do: 'Copy the file to your own Google Drive and download that copy, or wait a day: its download quota is used up.'
      when: {text: 'Too many users have viewed'}
      final: true
    - do: Upgrade torchvision to 0.9.1 or later, which downloads MNIST from a mirror.
      when: {text: 'torchvision[/\\]datasets[/\\]mnist'}
      final: true
    - 'Try again later, or download the file by hand from a mirror: the fault is on the server''s side, and usually passes.'
  ask: [traceback]
  examples:
    match:
      - 'requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: https://example.com/data.zip'
    no_match:
      - 'OSError: [Errno 24] Too many open files'

- id: transfer-interrupted
  kind: network
  title: the connection broke off during a transfer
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
    - do: Unset `HF_HUB_ENABLE_HF_TRANSFER`, whose fast downloader does not survive an unsteady connection.
      when: {text: 'hf_transfer'}
    - do: Set `HF_HUB_DISABLE_XET=1`, and download again.
      when: {text: 'CAS service'}
    - do: Fetch the files beforehand with `hf download`, which resumes, and set `HF_HUB_DOWNLOAD_TIMEOUT=60`.
      when: {text: 'huggingface', not_text: 'push_to_hub|upload'}
      final: true
    - do: Run pip with `--timeout 120`, or use a nearer mirror with `-i URL`.
      when: {text: 'pip/_vendor|pip._vendor'}
      final: true
    - do: Delete the partial file, download it with a browser or `wget -c URL`, which resumes, and put it where the code looks for it.
      when: {not_text: 'push_to_hub|upload', text: 'download|urlretrieve|get_file|wget|下载'}
    - do: Run the upload again, since files that arrived are skipped, with a smaller `max_shard_size`.
      when: {text: 'push_to_hub'}
    - do: If a proxy or VPN is in between, try without it. If not, repeat the request with a longer timeout, since the server may close slow or idle connections.
      when: {not_text: 'download|urlretrieve|get_file|wget|下载|push_to_hub'}
  ask: [versions]
  examples:
    match:
      - 'urllib.error.ContentTooShortError: <urlopen error retrieval incomplete: got only 1024 out of 90000 bytes>'
    no_match:
      - 'RuntimeError: unexpected EOF, expected 1024 more bytes. The file might be corrupted.'

- id: tracker-login-missing
  kind: network
  title: the script logs to Weights & Biases, and this machine is not logged in
  signatures:
    - 'api_key not configured'
    - 'wandb\.errors\.[\w.]{0,20}(?:Usage|Authentication)Error: .{0,60}(?:API key|login)'
  steps:
    - Run `wandb login`, or set `WANDB_MODE=disabled` to train without it.
  examples:
    match:
      - 'wandb.errors.UsageError: api_key not configured (no-tty). call wandb.login(key=[your_api_key])'
    no_match:
      - 'ModuleNotFoundError: No module named ''wandb'''

- id: proxy-scheme-wrong
  kind: network
  title: the proxy's address has a scheme that the client cannot use
  signatures:
    - 'Unknown scheme for proxy URL'
    - 'check_hostname requires server_hostname'
  steps:
    - do: Run `unset all_proxy ALL_PROXY`, or write `socks5://` for `socks://` in them and install `"httpx[socks]"`.
      when: {message: Unknown scheme}
      final: true
    - do: Set `HTTPS_PROXY` to an address that begins with `http://`, not `https://`, or switch the system proxy off.
      final: true
  examples:
    match:
      - 'ValueError: check_hostname requires server_hostname'
    no_match:
      - 'ValueError: Unknown scheme for storage URL'

- id: wandb-service-slow
  kind: network
  title: the W&B service did not start in time
  signatures:
    - 'Timed out waiting for wandb service to start'
  steps:
    - do: Set `WANDB__SERVICE_WAIT=300`, since it starts slowly on a shared file system. To train without it, set `WANDB_MODE=disabled`.
      final: true
  examples:
    match:
      - 'ServiceStartTimeoutError: Timed out waiting for wandb service to start after 30.0 seconds.'
    no_match:
      - 'TimeoutError: Timed out waiting for the server to start'
