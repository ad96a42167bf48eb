- id: storage-problem
  kind: storage
  default: true
  broad: true
  title: the file system refused an operation
  signatures:
    - '\[Errno 17\] File exists'
    - 'FileExistsError'
    - 'Cannot create a file when that file already exists'
    - '\[Errno 39\] Directory not empty'
    - 'Failed to create a (?:directory|NewWriteableFile)'
    - 'Failed to rename:'
    - 'File system scheme ''.{1,20}'' not implemented'
    - '\[Errno 95\] Operation not supported'
    - '\[Errno 27\] File too large'
    - 'database is locked'
    - '\(file write failed:'
    - 'Unable to (?:synchronously )?(?:open|create) file \(unable to lock file'
    - '(?:Could not|Cannot|Can.t|Unable to|Failed to) create (?:the )?(?:output )?(?:directory|folder)'
    - 'bash: (?:line \d+: )?\S+: Is a directory'
    - '\[Errno (?:16|26)\] (?:Device or resource|Text file) busy'
    - '\[Errno (?:37|38)\] (?:No locks available|Function not implemented)'
    - 'symbolic link privilege not held'
    - '\[WinError (?:145|1314)\]'
    - 'sqlite3\.OperationalError: (?:disk I/O error|unable to open database|attempt to write a readonly)'
    - 'Check failed: mkdir\('
  steps:
    - do: 'Use `os.replace` in place of `os.rename`, or delete the target first: Windows does not rename onto an existing file.'
      when: {text: 'WinError 183', code: 'rename\('}
      final: true
    - do: Create the folder with `os.makedirs(path, exist_ok=True)`, or delete what an earlier run left there. Parallel processes can also race to create it.
      when: {text: 'FileExistsError|File exists|file already exists'}
      final: true
    - do: 'Put the data and the model folder in a `gs://` bucket: a TPU worker cannot see local files.'
      when: {text: 'scheme ..local.. not implemented'}
      final: true
    - do: Close the other process or handle that has the HDF5 file open. On a network disk, set `HDF5_USE_FILE_LOCKING=FALSE`.
      when: {text: 'unable to lock file'}
      final: true
    - do: 'Delete the database folder that an earlier run left, and create its parent folder: Caffe writes only into a new one.'
      when: {text: 'Check failed: mkdir\('}
      final: true
    - do: Run the terminal as administrator or turn on Developer Mode, which Windows needs for symbolic links, or copy the file instead of linking it.
      when: {text: 'symbolic link privilege|WinError 1314'}
      final: true
    - do: Check that the output path exists on this machine and is writable, and create its parent folder first. On Windows, keep it short, with no `:` in its names and one kind of slash.
      when: {text: '(?:Failed to|Could not) create (?:a )?(?:directory|NewWriteableFile)'}
      final: true
    - do: Free space on the output disk, or write to another one. A FAT32 drive cannot hold files over 4 GB.
      when: {text: 'file write failed|File too large'}
      final: true
    - do: The name in the message is a folder, and the shell needs a file there. If it follows `>`, redirect to a file name, such as `train.log`.
      when: {text: 'bash: (?:line \d+: )?\S+: Is a directory'}
      final: true
    - do: If several processes or runs share the folder, let only one of them create, move or delete files there, or give each its own.
      when: {text: 'not empty|is locked|busy|Failed to rename|WinError 145'}
    - do: If the folder is on a network, synced or mounted drive, move the output and cache to a local disk. Such drives often refuse locks, links and renames.
      when: {text: 'not empty|is locked|busy|Failed to rename|not supported|not implemented|No locks|sqlite3'}
  ask: [traceback, the kind of disk that the path is on]
  examples:
    match:
      - 'OSError: [Errno 39] Directory not empty: ''out'''
    no_match:
      - 'OSError: [Errno 98] Address already in use'

- id: disk-full
  kind: storage
  title: the disk or your quota is full
  when: {not_text: '/torch_\d+|/dev/shm/nccl|SemLock'}
  signatures:
    - 'No space left on device'
    - 'Disk quota exceeded'
    - 'not enough space on the disk'
    - 'Not enough (?:free )?disk space'
    - '\[Errno (?:28|122)\]'
    - 'database or disk is full'
    - 'PytorchStreamWriter failed writing file'
    - 'unexpected pos \d+ vs \d+'
    - 'kind: (?:StorageFull|(?:Filesystem)?QuotaExceeded)'
    - 'The node was low on resource: ephemeral-storage'
  symptoms:
    - 'disk (?:is |was |gets |got )?full'
    - '(?:run|ran|runs|running) out of disk'
    - '(?:磁盘|硬盘)(?:空间)?已?满'
    - '(?:磁盘|硬盘)空间不[足够]'
  steps:
    - do: Free space on the disk that holds the output folder, or write to a larger one, and keep fewer checkpoints with `save_total_limit`.
      when: {stack: [transformers, trl, peft, deepspeed], text: 'save_steps|while serializing|save_checkpoint|PytorchStreamWriter|unexpected pos'}
      topic: free-space
    - do: 'Move the Hugging Face cache to a larger disk by setting `HF_HOME`: downloads and processed data go to the home folder by default.'
      when: {text: '\.cache[/\\]+huggingface|arrow_writer|file_download\.py|Not enough disk space'}
    - do: If Docker's own disk is full (`docker system df`), run `docker system prune`, which deletes unused containers, images and build cache, or move its `data-root` to a larger disk.
      when: {text: 'Error processing tar file|/var/lib/docker'}
    - do: 'Set `TMPDIR` to a folder on a larger disk: the temporary folder filled up, whatever room the output has.'
      when: {message: '/tmp/'}
    - do: Free space on the disk that this file is written to, or move the output to a larger one. `df -h` shows which is full, and it may be the home or temporary folder.
      when: {not_os: [windows]}
      topic: free-space
    - do: If the disk has room, check the inodes with `df -i`, your quota, and, in a container, the size of `/dev/shm` and `/tmp`.
      when: {not_os: [windows]}
    - do: Free space on the output drive and on the one that holds `%TEMP%`, or move the output to a larger drive.
      when: {os: [windows]}
      topic: free-space
  ask: [the free space on the disks in use]
  examples:
    match:
      - 'OSError: [Errno 28] No space left on device'
      - 'RuntimeError: [enforce fail at inline_container.cc:595] . unexpected pos 4096 vs 3990'
    no_match:
      - 'RuntimeError: unable to write to file </torch_18_2807917>: No space left on device (28)'

- id: permission-denied
  kind: storage
  title: the process may not read or write that path
  signatures:
    - '\[Errno 13\]'
    - 'PermissionError: \[(?:Errno 1|WinError 5)\]'
    - 'PermissionDeniedError(?!: Error code)'
    - '; Permission denied'
    - 'Access is denied'
    - 'error message = ''Permission denied'''
    - 'Read-only file system'
    - 'cannot create (?:directory|regular file) .{1,300}Permission denied'
    - 'PermissionError at .{1,300} when downloading'
    - '(?:bash|sh|zsh): (?:line \d+: |\d+: )?\S+: Permission denied'
    - '\bEACCES\b'
    - '拒绝访问'
    - '权限不够'
  symptoms:
    - '(?:没有|无)(?:写入|读写)权限'
    - '\bpermissions? (?:denied|error|issue|problem)\b(?! \(publickey)'
  steps:
    - do: Run the script with `bash`, or make it executable with `chmod +x`.
      when: {text: 'sh: (?:line \d+: |\d+: )?\S+: Permission denied'}
      final: true
    - do: 'If the code opens a `NamedTemporaryFile` again by its name, create it with `delete=False` and close it first: Windows does not allow that while it is open.'
      when: {os: [windows], message: 'denied: ''[^'']{0,200}[/\\]tmp\w{6,8}(?:\.\w{1,8})?\x27'}
      final: true
    - do: 'If {{path}} is a folder, pass the file inside it: Windows reports opening a folder as "Permission denied".'
      when: {os: [windows], message: 'Errno 13\] Permission denied: ''(?:[^'']{0,200}[/\\])?(?P<path>[^''./\\]{1,60})[/\\]{0,2}''', code: 'open\('}
    - do: Set `HF_HOME` to a folder that you can write to, or give your user the cache folder with `chown -R`. In a container, its mount often belongs to root.
      when: {text: 'denied[^\n]{0,200}\.cache[/\\]+huggingface'}
      final: true
    - do: 'Install into a virtual environment, or with `pip install --user`: the system''s packages folder is not writable.'
      when: {message: '(?:site|dist)-packages', text: 'pip3? install|setup\.py'}
      final: true
    - do: See what the path in the error is. If it is a folder, pass the file inside it; if it is a file, close whatever has it open, such as Excel or an earlier run; if it lies in a protected place such as `Program Files`, use your user folder.
      when: {os: [windows]}
      final: true
    - do: If {{path}} is not a folder that you chose, change the output or cache path to one of your own. It may be a default of the author, or follow an empty variable.
      when: {message: '(?:denied|file system): ''(?P<path>/(?!tmp|dev|home/)[\w.-]{1,40}|/home/[\w.-]{1,40}(?=''))'}
    - do: Point the output or cache at a folder that you can write to, since this one is mounted read-only.
      when: {text: 'Read-only file system'}
      final: true
    - do: Run `ls -ld` on the path in the error and its parent. If it is not a place that you meant, correct the setting that it is built from; if it is yours but `sudo` or a container created it, take it back with `sudo chown -R "$USER" FOLDER`.
      when: {text: 'Errno 13|Errno 1\]|denied: |: Permission denied|; Permission denied|EACCES|权限不够'}
    - do: If the path is a mounted volume, mount it writable, and run the container as its owner, with `--user "$(id -u):$(id -g)"`.
      when: {stack: [docker]}
  ask: [traceback, command]
  examples:
    match:
      - 'PermissionError: [Errno 13] Permission denied: ''/opt/models/cache'''
    no_match:
      - 'git@github.com: Permission denied (publickey).'

- id: file-in-use
  kind: storage
  title: the file is still open, in this or another process
  explanation: Windows does not let an open file be replaced or deleted.
  signatures:
    - '\[(?:Win)?Error (?:32|1224)\]'
    - 'cannot access the file because it is being used by another process'
    - 'a file with a user-mapped section open'
    - 'Failed to rename: [^\s\\]{1,100}\\'
  steps:
    - do: 'If a sync client or antivirus watches the output folder, pause it or move the output, and close Explorer windows on it: they can lock a new file just as it is renamed.'
      when: {text: 'Failed to rename'}
    - Close the file in the code before it is deleted or renamed, or write to a new name. Stop any earlier run, TensorBoard or viewer that still has it open.
  ask: [traceback]
  examples:
    match:
      - 'PermissionError: [WinError 32] The process cannot access the file because it is being used by another process: ''log.txt'''
    no_match:
      - 'PermissionError: [Errno 13] Permission denied: ''log.txt'''

- id: file-name-invalid
  kind: storage
  title: the system does not accept the path as a name
  signatures:
    - '\[Errno 22\] Invalid argument: u?[''"]'
    - '\[WinError (?:123|206|267)\]'
    - '\[Errno (?:36|63)\] File name too long'
    - 'The filename, directory name, or volume label syntax is incorrect'
  steps:
    - do: Use a shorter name and a folder near the root of the disk.
      when: {text: 'too long|WinError 206'}
      final: true
    - do: 'Replace the colons in the time stamp of the file''s name, as with `%H-%M-%S`: Windows forbids `:` in names.'
      when: {message: '\d:\d\d'}
      final: true
    - do: If the path is written with single backslashes in the code, use forward slashes or a raw string (`r"..."`), since `\t` or `\a` is read as an escape.
      when: {message: '[^\\]\\(?:x0[78bc]|[tnr])[^''"]{0,200}[''"]', not_message: '[<>]'}
    - 'Remove `< > : * ? " |` from the file''s name, including any label or token that is put into it, since Windows forbids them.'
    - do: If the name looks valid, print `repr(path)` to reveal line breaks, quotes or invisible characters from pasting, and type it again.
      when: {not_message: '[<>*?|]'}
  ask: [traceback]
  examples:
    match:
      - 'OSError: [Errno 22] Invalid argument: ''logs/run-10:42:07.log'''
    no_match:
      - 'RuntimeError: CUDA error: invalid argument'

- id: storage-unreliable
  kind: storage
  title: the disk or network mount failed during a read or write
  when: {not_message: 'Failed to rename: [^\s\\]{1,100}\\'}
  signatures:
    - '\[Errno 5\] Input/output error'
    - '; Input/output error'
    - 'error message = ''Input/output error'''
    - 'Stale (?:NFS )?file handle'
    - '\[Errno 107\] Transport endpoint is not connected'
    - 'Device or resource busy: ''.{0,300}\.nfs'
  steps:
    - do: The failing line only prints. If the terminal or SSH session was closed, redirect the output to a file, or run under `nohup` or `tmux`.
      when: {code: '(?:print\(|stdout|stderr\.|fp\.write)[^\n]{0,160}\Z'}
      final: true
    - do: If the path is on Google Drive, copy the data to `/content` as one archive and extract it there. Mounted Drive fails on folders with very many files and when its quota is used up.
      when: {stack: [colab]}
      final: true
    - If the path is on a network or external drive, mount it again, or copy the data to a local disk and write the output there.
    - do: If it is a local disk, check its free space, and look for disk errors in `dmesg`.
      when: {not_os: [windows]}
  ask: [the kind of disk that the path is on, traceback]
  examples:
    match:
      - 'OSError: [Errno 116] Stale file handle'
    no_match:
      - 'ValueError: I/O operation on closed file.'

- id: output-folder-missing
  kind: storage
  title: the folder for the output does not exist
  explanation: Writing a file does not create the folders above it.
  when: {frames: 'os\.py in makedirs|pathlib\S{0,12}\.py in (?:mkdir|touch|write_text|write_bytes)|in (?:savefig|to_csv)|logging/\S{1,200} in _open'}
  signatures:
    - '\[Errno 2\] No such file or directory'
    - '\[Errno 2[01]\]'
    - '\[WinError 3\]'
  steps:
    - do: 'Set the output path option: it is empty, or names a bare file whose folder part is empty.'
      when: {message: '(?:directory|specified): '''''}
      final: true
    - Create the folder first with `os.makedirs(folder, exist_ok=True)` or `Path.mkdir(parents=True)`, or set the output path to one that exists on this machine.
  ask: [traceback, command]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in <module>
            out.mkdir()
          File "/usr/lib/python3.10/pathlib.py", line 1175, in mkdir
            self._accessor.mkdir(self, mode)
        FileNotFoundError: [Errno 2] No such file or directory: 'runs/first'
    no_match:
      - "FileNotFoundError: [Errno 2] No such file or directory: 'runs/first'"

- id: lmdb-map-full
  kind: storage
  title: the LMDB database reached its size limit
  explanation: The limit is the database's own `map_size`, and not the disk's.
  signatures:
    - 'MDB_MAP_FULL'
    - 'lmdb\.MapFullError'
  steps:
    - Delete the partly written database, raise `map_size` above the size of the data, and write it again. Windows reserves the whole size on disk at once, and on a 32-bit system it must stay below 2 GB.
  ask: [command]
  examples:
    match:
      - 'lmdb.MapFullError: mdb_put: MDB_MAP_FULL: Environment mapsize limit reached'
    no_match:
      - 'OSError: [Errno 28] No space left on device'

- id: output-folder-not-created
  kind: storage
  title: the folder for the output does not exist
  explanation: Writing a file does not create the folders above it.
  when: {code: 'open\([^\n]{0,160}[''"][wa][bt+]{0,2}[''"][^\n]{0,60}\Z|os\.mkdir\([^\n]{0,160}\Z|\b(?:np\.save(?:z|txt)?|imsave|save_image|savemat)\(', not_frames: 'serialization\.py|in urlretrieve'}
  signatures:
    - '(?:No such file or directory|cannot find the path specified): u?[''"](?P<folder>[^''"]{1,200})[/\\][^''"/\\]{1,100}[''"]'
  steps:
    - do: Create the folder {{folder}} before running, or call `os.makedirs(folder, exist_ok=True)` before this line. If that is not where the output should go, correct the output path.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "fit.py", line 12, in main
            log = open(path, "w")
        FileNotFoundError: [Errno 2] No such file or directory: 'runs/first/log.txt'
    no_match:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''runs/first/log.txt'''

- id: lmdb-map-too-large
  kind: storage
  title: Windows reserves the whole `map_size` of an LMDB database on disk
  when: {code: 'lmdb\.open\('}
  signatures:
    - 'lmdb\.(?:Error|DiskError|MemoryError): .{0,200}(?:not enough space|Insufficient|磁盘空间不足|paging file)'
  steps:
    - Lower `map_size` in `lmdb.open` to a little more than the size of the data. The usual 1 TB works only on Linux.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "pack.py", line 12, in main
            env = lmdb.open(out, map_size=2**40)
        lmdb.Error: out: There is not enough space on the disk.
    no_match:
      - 'OSError: There is not enough space on the disk.'

- id: rename-across-disks
  kind: storage
  title: a file is being renamed from one file system to another
  signatures:
    - 'Invalid cross-device link'
    - 'cannot move the file to a different disk drive'
  steps:
    - do: 'Move the file with `shutil.move`, or set `TMPDIR` to a folder on the same disk as the output: `os.rename` and `os.replace` cannot cross file systems.'
      final: true
  examples:
    match:
      - 'OSError: [Errno 18] Invalid cross-device link: ''tmp/a'' -> ''out/a'''
    no_match:
      - 'OSError: [Errno 31] Too many links'

- id: file-locks-unsupported
  kind: storage
  title: the cache is on a file system without locks
  signatures:
    - 'FileSystem does not appear to support flock'
    - '\[Errno 37\] No locks available'
  steps:
    - do: Move the cache or output folder to a local disk (for Hugging Face, set `HF_HOME`). For HDF5 files, `HDF5_USE_FILE_LOCKING=FALSE` does without the locks.
      final: true
  examples:
    match:
      - 'OSError: [Errno 37] No locks available'
    no_match:
      - 'OSError: [Errno 11] Resource temporarily unavailable'
