- id: stopped-from-outside
  kind: terminated
  default: true
  broad: true
  title: something outside the program stopped it
  explanation: A request to stop, such as SIGTERM (exit code 143 or -15), comes from a scheduler, a container runtime, a launcher or a person.
  signatures:
    - '^\W{0,3}Terminated(?:: 15)?\W{0,3}$'
    - '\b\d+\]?\+? Terminated\b(?! with| by)'
    - '^已终止'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}(?:143|-15)\b'
    - 'return ?code\W{0,4}(?:143|-15)\b'
    - 'got signal: 15\b'
    - 'Received (?:15|Signals\.SIGTERM) death signal'
    - 'Signal 15 \(SIGTERM\) received'
    - 'died with <Signals\.SIGTERM'
    - 'interrupted by signal 15'
    - 'SIGTERMException'
    - 'elastic\.multiprocessing\.api\.SignalException'
  steps:
    - do: Start it inside `tmux` and not with `nohup`, under which a launcher can still be stopped when you log out.
      when: {text: 'nohup'}
    - do: Run `sacct -j JOBID -o State,ExitCode,Elapsed,Timelimit`.
      when: {stack: [slurm]}
    - do: Run `kubectl describe pod`, and look for an eviction or a failed liveness probe.
      when: {stack: [kubernetes]}
    - If there are several processes, look for an earlier error in each one's log. A launcher sends SIGTERM to the rest when one fails.
    - Look for a time limit, a shutdown or a `timeout` in the scheduler, container or script that ran the job. The stop came from outside the program.
  ask: [command, first-error]
  examples:
    match:
      - "step 1200 loss 0.41\nTerminated"
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4120 got signal: 15'
    no_match:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4120 got signal: 1'

- id: time-limit-reached
  kind: terminated
  title: the job reached its time limit
  explanation: The scheduler stopped it when the requested time ran out.
  signatures:
    - 'DUE TO TIME LIMIT'
    - 'TERM_RUNLIMIT'
    - 'job killed: walltime \d+ exceeded limit'
    - 'Job was active longer than specified deadline'
    - 'Pod was active on the node longer than the specified deadline'
    - 'MaxRuntimeExceeded'
  symptoms:
    - '(?:killed|cancell?ed|terminated) [^.\n]{0,30}(?:time limit|wall.?time)'
  steps:
    - do: Ask for more time with `--time`. `sinfo -o "%P %l"` shows each partition's maximum.
      when: {text: 'DUE TO TIME LIMIT|slurm|sbatch'}
    - do: Raise the job's limit (`-W` in LSF, `walltime` in PBS, `activeDeadlineSeconds` in Kubernetes).
      when: {not_text: 'DUE TO TIME LIMIT|slurm|sbatch'}
    - Compare the time of the last log line with the end of the job. If it is long before, the job was stuck, and more time will not help.
    - Save checkpoints more often than the limit, and resume from the last one in the next job.
  ask: [the job script]
  examples:
    match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 DUE TO TIME LIMIT ***'
    no_match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 DUE TO PREEMPTION ***'

- id: job-preempted
  kind: terminated
  title: the job was preempted
  explanation: Its machine was taken back for other work, as can happen at any time on spot instances and low-priority queues.
  signatures:
    - 'DUE TO (?:PREEMPTION|JOB REQUEUE)'
    - 'TERM_PREEMPT'
    - 'Preempted by (?:a )?pod'
    - 'Preempted in order to admit'
    - 'Spot (?:instance )?interruption (?:notice|warning)'
  symptoms:
    - '\b(?:job|instance|vm|pod|node|tpu) (?:is|was|gets|got) pre-?empted'
  steps:
    - Save checkpoints often, on storage that outlives the machine, and have the script resume from the latest at start.
    - do: Submit with `--requeue`, so that Slurm starts the job again by itself.
      when: {text: 'slurm|sbatch|DUE TO PREEMPTION'}
    - For a run that cannot resume, use a queue or instance type that is not preemptible.
  ask: [the job script]
  examples:
    match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 DUE TO PREEMPTION ***'
    no_match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 DUE TO TIME LIMIT ***'

- id: job-cancelled
  kind: terminated
  title: the job was cancelled through the scheduler
  explanation: A person, a script or the launcher asked the scheduler to stop it.
  signatures:
    - '(?:JOB|STEP) \S+ ON \S+ CANCELLED AT [\dT:-]+ (?:\*|DUE to SIGNAL)'
    - 'TERM_OWNER'
    - 'TERM_ADMIN'
    - 'TERM_FORCE_(?:OWNER|ADMIN)'
  steps:
    - Look for an earlier error or time-out in every task's log. One failed task makes the scheduler cancel the whole step.
    - do: See who cancelled it with `sacct -j JOBID -o JobID,State%30,ExitCode`.
      when: {text: 'CANCELLED AT'}
    - do: See who killed it with `bhist -l JOBID`.
      when: {not_text: 'CANCELLED AT'}
  ask: [the job script, first-error]
  examples:
    match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 ***'
      - 'TERM_OWNER: job killed by owner.'
    no_match:
      - 'slurmstepd: error: *** JOB 4410 ON gpu07 CANCELLED AT 2025-03-02T04:00:11 DUE TO TIME LIMIT ***'

- id: terminal-hung-up
  kind: terminated
  title: the run ended when its terminal closed
  explanation: Signal 1 is SIGHUP, which is sent when a terminal or SSH session goes away.
  signatures:
    - 'got signal: 1\b'
    - 'Received (?:1|Signals\.SIGHUP) death signal'
    - 'closing signal SIGHUP'
    - 'Signal 1 \(SIGHUP\)'
    - 'died with <Signals\.SIGHUP'
    - '(?m:^)Hangup\W{0,2}(?m:$)'
    - '\b\d+\]?\+? Hangup\b'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}129\b'
  steps:
    - do: Start the run inside `tmux` or `screen`, not with `nohup`, and detach before you log out. The PyTorch launcher handles SIGHUP itself, which undoes `nohup`.
      when: {text: 'elastic|torchrun|death signal'}
    - do: Start the run inside `tmux` or `screen`, and detach before you log out.
      when: {not_text: 'elastic|torchrun|death signal'}
    - To run a job in the background, give it a session of its own, with `setsid COMMAND > run.log 2>&1 < /dev/null`.
  ask: [command]
  examples:
    match:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4120 got signal: 1'
      - 'run.sh: line 4: 8812 Hangup python train.py'
    no_match:
      - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4120 got signal: 15'

- id: keyboard-interrupt
  kind: terminated
  title: the run was interrupted
  explanation: This is SIGINT, from Ctrl+C or a stop button. The traceback shows only where the program was at that moment.
  signatures:
    - '\bKeyboardInterrupt\b'
    - 'got signal: 2\b'
    - 'Received (?:2|Signals\.SIGINT) death signal'
    - 'interrupted by signal 2\b'
    - 'exit(?:ed)?(?: with)?(?: exit)? ?(?:code|status)\W{0,4}130\b'
    - 'program aborting due to control-C event'
  when: {not_text: '\b(?:hang(?:s|ing)?|hung|stuck|freez\w+|frozen?|deadlock\w*|forever)\b|卡住|卡死'}
  steps:
    - do: Set {{workers}} to 0. The run was waiting for its data loader when it was interrupted.
      when: {frames: 'dataloader\.py'}
      topic: workers
    - If you stopped it because it seemed stuck, run it again and take `py-spy dump --pid PID` twice, a minute apart, to see whether it moves.
    - If nobody pressed Ctrl+C, look for an IDE, a notebook or a wrapper such as `timeout -s INT` that sends it, and run the command without that.
  ask: [command]
  examples:
    match:
      - "Traceback (most recent call last):\n  File \"train.py\", line 30, in <module>\n    loss.backward()\nKeyboardInterrupt"
    no_match:
      - 'InterruptedError: [Errno 4] Interrupted system call'
