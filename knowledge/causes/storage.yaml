- id: storage-problem
  kind: storage
  default: true
  broad: true
  title: the file system refused an operation
  explanation: A file or folder could not be created, changed or read.
  signatures:
    - '\[Errno 17\] File exists'
    - 'FileExistsError'
    - 'Cannot create a file when that file already exists'
    - '\[Errno 39\] Directory not empty'
    - 'Invalid cross-device link'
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
    - do: Create folders with `os.makedirs(path, exist_ok=True)`, or remove what an earlier run left.
      when: {text: 'FileExistsError|File exists'}
    - do: Move files between disks with `shutil.move`, since `os.rename` cannot.
      when: {text: 'cross-device link'}
    - do: A TPU worker cannot see local files. Put the data and the model folder in a `gs://` bucket.
      when: {text: 'scheme ..local.. not implemented'}
    - do: Check that the path is valid and writable and that its disk has room, then try a fresh folder on a local disk.
      when: {not_text: 'FileExistsError|File exists|cross-device link|scheme ..local.. not implemented'}
    - do: If several processes or runs share the folder, let only one of them create, move or delete files there.
      when: {text: '\brank|processes|parallel|distributed|concurrent|\bnfs\b|多卡'}
  ask: [traceback, the kind of disk that the path is on]
  examples:
    match:
      - 'OSError: [Errno 18] Invalid cross-device link: ''tmp/a'' -> ''out/a'''
    no_match:
      - 'OSError: [Errno 98] Address already in use'

- id: disk-full
  kind: storage
  title: the disk or your quota is full
  explanation: The full one may hold a cache or the temporary folder, and not your output.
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
    - do: Check the output, home and temporary folders with `df -h` and `df -i`, and your quota on a shared machine.
      when: {not_os: [windows]}
    - do: Check the free space on the output drive and on the one that holds `%TEMP%`.
      when: {os: [windows]}
    - Free some space, for example old checkpoints, or move the output and the temporary folder (`TMPDIR`) to a larger disk.
    - do: Move the Hugging Face cache by setting `HF_HOME`, and keep fewer checkpoints with `save_total_limit`.
      when: {stack: [transformers, datasets, diffusers, trl, peft]}
    - do: Write to a mounted volume, since the container's own disk and `/dev/shm` are often small.
      when: {stack: [docker, kubernetes]}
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
  explanation: The path belongs to another user, is read-only, or is locked.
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
    - do: 'If the path is a script, run it with `bash PATH` or make it executable with `chmod +x PATH`.'
      when: {text: 'sh: (?:line \d+: |\d+: )?\S+: Permission denied'}
    - do: 'Close programs that have the file open, and check that the path names a file: Windows gives this error for opening a folder too.'
      when: {os: [windows]}
    - do: Check the owner with `ls -ld PATH`. If `sudo` or a container created it as root, take it back with `sudo chown -R "$USER" PATH`.
      when: {not_os: [windows], not_text: 'Read-only file system'}
    - do: Set `HF_HOME` to a writable folder if the path is the Hugging Face cache.
      when: {text: '\.cache[/\\]+huggingface'}
    - Point the output or cache at a folder that you can write to.
    - do: Mount the volume writable, and run the container as its owner, as with `--user "$(id -u):$(id -g)"`.
      when: {stack: [docker]}
  ask: [traceback, command]
  examples:
    match:
      - 'PermissionError: [Errno 13] Permission denied: ''/opt/models/cache'''
    no_match:
      - 'git@github.com: Permission denied (publickey).'

- id: file-in-use
  kind: storage
  title: another process has the file open
  explanation: Windows does not let an open file be replaced or deleted.
  signatures:
    - '\[(?:Win)?Error (?:32|1224)\]'
    - 'cannot access the file because it is being used by another process'
    - 'a file with a user-mapped section open'
  steps:
    - 'Close whatever holds it: an earlier run, TensorBoard, a viewer or a sync client.'
    - If your own code has it open or memory-mapped, close it first, or write to a new name.
  ask: [traceback]
  examples:
    match:
      - 'PermissionError: [WinError 32] The process cannot access the file because it is being used by another process: ''log.txt'''
    no_match:
      - 'PermissionError: [Errno 13] Permission denied: ''log.txt'''

- id: file-name-invalid
  kind: storage
  title: the path is not valid on this system
  explanation: It is too long or holds a character that the file system does not allow.
  signatures:
    - '\[Errno 22\] Invalid argument: u?[''"]'
    - '\[WinError (?:123|206|267)\]'
    - '\[Errno (?:36|63)\] File name too long'
    - 'The filename, directory name, or volume label syntax is incorrect'
  steps:
    - do: 'Remove `: * ? " < > |` from the file''s name, since Windows forbids them. Time stamps with colons are the usual source.'
      when: {not_text: 'name too long|WinError 206'}
    - do: Write the path with forward slashes or as a raw string, so that `\t` or `\n` in it is not read as an escape.
      when: {not_text: 'name too long|WinError 206'}
    - do: Use a shorter name and a folder near the root of the disk.
      when: {text: 'too long|WinError 206'}
  ask: [traceback]
  examples:
    match:
      - 'OSError: [Errno 22] Invalid argument: ''logs/run-10:42:07.log'''
    no_match:
      - 'RuntimeError: CUDA error: invalid argument'

- id: storage-unreliable
  kind: storage
  title: the disk or network mount failed during a read or write
  explanation: The error comes from the operating system, typically on NFS, a cloud drive or a failing disk.
  signatures:
    - '\[Errno 5\] Input/output error'
    - '; Input/output error'
    - 'error message = ''Input/output error'''
    - 'Stale (?:NFS )?file handle'
    - '\[Errno 107\] Transport endpoint is not connected'
    - 'Device or resource busy: ''.{0,300}\.nfs'
  steps:
    - Copy the data to a local disk and write the output there, then run again.
    - do: Mounted Google Drive fails on folders with very many files and when its quota is used up. Copy one archive to `/content` and extract it there.
      when: {stack: [colab]}
    - do: Check the mount, and look for disk errors in `dmesg`.
      when: {not_stack: [colab], not_os: [windows]}
    - do: If the failing line only prints, the terminal was closed. Redirect the output to a file.
      when: {text: 'print\(|stdout|stderr\.|tqdm'}
  ask: [the kind of disk that the path is on, traceback]
  examples:
    match:
      - 'OSError: [Errno 116] Stale file handle'
    no_match:
      - 'ValueError: I/O operation on closed file.'

- id: output-folder-missing
  kind: storage
  title: the output path cannot be created or written
  explanation: Writing a file does not create the folders above it.
  when: {frames: 'os\.py in makedirs|pathlib\S{0,12}\.py in (?:mkdir|touch|write_text|write_bytes)|in (?:savefig|to_csv)|logging/\S{1,200} in _open'}
  signatures:
    - '\[Errno 2\] No such file or directory'
    - '\[Errno 2[01]\]'
    - '\[WinError 3\]'
  steps:
    - Print the path, and check that it is not empty and that its drive or mount exists on this machine.
    - Create its folder first, with `os.makedirs(folder, exist_ok=True)` or `Path.mkdir(parents=True)`.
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
    - Delete the partly written database, raise `map_size` above the size of the data, and write it again. Windows reserves the whole size on disk at once.
  ask: [command]
  examples:
    match:
      - 'lmdb.MapFullError: mdb_put: MDB_MAP_FULL: Environment mapsize limit reached'
    no_match:
      - 'OSError: [Errno 28] No space left on device'
