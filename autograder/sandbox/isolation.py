"""Confine a Linux process irreversibly: files by Landlock or a user id, all else by seccomp."""

import ctypes
import errno
import os
import socket
import sys
import tempfile
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from autograder.runtime.protocol import IsolationPolicy, Mechanism, SandboxConfig
from autograder.sandbox.interpreter import Interpreter

if sys.platform == "linux":
    import fcntl
    import resource
    import termios

# Without Landlock, children run in this group, each under a user id of its own above it.
GROUP = 19999
PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
CLONE_THREAD = 0x10000
SOCKET_TYPE_MASK = 0xF
SYSTEM_PATHS = """
    /lib /lib64 /usr/lib /usr/lib64 /usr/share/fonts /usr/share/zoneinfo /etc/ld.so.cache
    /etc/localtime /etc/mime.types /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat
    /sys/devices/system/cpu /sys/fs/cgroup
"""
# Anything else fails: network sockets, new processes, signals, chown, shared memory.
SYSTEM_CALLS = """
    read write futex mmap munmap brk mprotect madvise mremap msync close lseek readv writev
    pread64 pwrite64 stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    getdents64 getcwd chdir fchdir readlink readlinkat mkdir mkdirat rmdir unlink unlinkat rename
    renameat renameat2 ftruncate fsync fdatasync umask sendfile dup dup2 dup3 pipe pipe2 poll ppoll
    select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait rt_sigaction rt_sigprocmask
    rt_sigreturn sigaltstack restart_syscall alarm pause getitimer setitimer nanosleep
    clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage sysinfo uname
    getrandom getpid getppid gettid getuid geteuid getgid getegid getgroups getcpu sched_yield
    sched_getaffinity set_robust_list set_tid_address rseq membarrier exit exit_group
    recvfrom
"""


def _list_readable_paths(interpreter: Interpreter) -> list[Path]:
    directories = interpreter.library_directories
    engine = str(Path(__file__).parent.parent)
    return sorted({Path(x).resolve() for x in [*SYSTEM_PATHS.split(), *directories, engine]})


def detect_mechanism() -> Mechanism:
    """Load what confinement needs, and return the strongest mechanism available."""
    try:
        import landlock

        _compile_seccomp_filter()
    except (ImportError, RuntimeError):  # not Linux, or no libseccomp
        return "none"
    try:
        ctypes.set_errno(0)  # the landlock package takes any leftover errno for its own
        os.close(landlock.Ruleset()._fd)  # which also spares each child the first call
    # Its error handler raises ValueError on a kernel release such as `6.6.56+`.
    except (landlock.LandlockError, ValueError):
        return "user" if os.geteuid() == 0 else "none"
    return "landlock"


def choose_policy(secrets: list[Path], interpreter: Interpreter) -> IsolationPolicy:
    """Return the best confinement that this system offers, with `secrets` left outside."""
    if (mechanism := detect_mechanism()) != "landlock":
        return IsolationPolicy(mechanism)
    # Another copy of featurelab, in this Python or the one it was made from, holds a course too.
    packages = [*interpreter.base_sites, *sys.path]
    outside = [x.resolve() for x in [*secrets, *(Path(x, "autograder", "kit") for x in packages)]]
    outside = [path for path in outside if path.exists()]
    policy = IsolationPolicy("landlock")
    pending = [path for path in _list_readable_paths(interpreter) if path.exists()]
    while pending:
        path = pending.pop()
        if not any(secret.is_relative_to(path) for secret in outside):
            (policy.directories if path.is_dir() else policy.files).append(str(path))
        elif path not in outside:
            policy.listable.append(str(path))
            pending += [entry for entry in path.iterdir() if not entry.is_symlink()]
    return policy


@cache
def _compile_seccomp_filter() -> bytes:
    """Return the seccomp program. Compiling it takes longer than a fork, so the zygote does it."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def add_rule(action: int, call: str, *condition: int) -> None:
        with suppress(ValueError, OSError):  # a call unknown to this libseccomp stays denied
            rules.add_rule(action, call, *([seccomp.Arg(*condition)] if condition else []))

    allow_call = partial(add_rule, seccomp.ALLOW)
    for call in SYSTEM_CALLS.split():
        allow_call(call)
    # Before Linux 6.2, Landlock lets a read-only open empty a file.
    for call, flags in (("open", 1), ("openat", 2)):
        allow_call(call, flags, seccomp.MASKED_EQ, os.O_TRUNC, 0)
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow_call(call, flags, seccomp.MASKED_EQ, os.O_ACCMODE | os.O_TRUNC, mode | os.O_TRUNC)
    for command in ("F_DUPFD", "F_DUPFD_CLOEXEC", "F_GETFD", "F_SETFD", "F_GETFL", "F_SETFL"):
        allow_call("fcntl", 1, seccomp.EQ, getattr(fcntl, command))
    for lock in (fcntl.F_GETLK, fcntl.F_SETLK):  # sqlite3 locks its file
        allow_call("fcntl", 1, seccomp.EQ, lock)
    # asyncio wakes itself through a connected pair, which cannot be pointed at another socket.
    allow_call("socketpair", 1, seccomp.MASKED_EQ, SOCKET_TYPE_MASK, socket.SOCK_STREAM)
    allow_call("sendto", 4, seccomp.EQ, 0)
    # Landlock does not cover metadata. These report success and do nothing, as `shutil.copy` needs.
    for call in ("chmod", "fchmod", "fchmodat", "listxattr", "llistxattr"):
        add_rule(seccomp.ERRNO(0), call)
    # Without explicit times it must fail, or `Path.touch` would not create its file.
    add_rule(seccomp.ERRNO(0), "utimensat", 2, seccomp.NE, 0)
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow_call("ioctl", 1, seccomp.EQ, request)
    allow_call("prlimit64", 0, seccomp.EQ, 0)
    allow_call("clone", 0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD)
    # seccomp cannot see clone3's flags. On this error the C library starts threads with clone.
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    with tempfile.TemporaryFile() as program:  # some builds of Python lack `os.memfd_create`
        rules.export_bpf(program)
        program.seek(0)
        return program.read()


class _Program(ctypes.Structure):
    _fields_ = (("instructions", ctypes.c_ushort), ("code", ctypes.c_char_p))


def _restrict_system_calls(libc: ctypes.CDLL) -> None:
    code = _compile_seccomp_filter()
    program = ctypes.byref(_Program(len(code) // 8, code))
    if libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or libc.prctl(PR_SET_SECCOMP, 2, program):
        raise OSError("could not load the seccomp filter")


def _set_resource_limits(config: SandboxConfig) -> None:
    loaded = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    for limit, value in (
        (resource.RLIMIT_AS, loaded + int(config.memory_mb * 2**20)),
        (resource.RLIMIT_FSIZE, int(config.disk_mb * 2**20) + 1),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_CORE, 0),
    ):
        hard_limit = resource.getrlimit(limit)[1]
        value = value if hard_limit == resource.RLIM_INFINITY else min(value, hard_limit)
        resource.setrlimit(limit, (value, value))
    with suppress(OSError):  # where memory runs out, the kernel should end us and not the grader
        Path("/proc/self/oom_score_adj").write_text("1000")


def _restrict_files(config: SandboxConfig) -> None:
    from landlock import FSAccess, Ruleset

    ctypes.set_errno(0)
    rules = Ruleset()
    rules.allow(*config.policy.files, rules=FSAccess.READ_FILE)
    rules.allow(
        *config.policy.directories, "/proc/self", rules=FSAccess.READ_FILE | FSAccess.READ_DIR
    )
    rules.allow(*config.policy.listable, rules=FSAccess.READ_DIR)
    rules.allow(os.devnull, rules=FSAccess.all_file())
    rules.allow(config.scratch)
    rules.apply()
    os.close(rules._fd)


def confine_process(config: SandboxConfig) -> None:
    if sys.platform != "linux":
        return
    _set_resource_limits(config)
    libc = ctypes.CDLL(None)
    if config.policy.mechanism == "landlock":
        _restrict_files(config)
        # Root keeps its user id, because Python often lies in its home, but loses its capabilities.
        if libc.capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()):
            raise OSError("could not give up capabilities")
    elif config.policy.mechanism == "user":
        user = GROUP + 1 + os.getpid() % 40000
        for path in [Path(config.scratch), *Path(config.scratch).rglob("*")]:
            os.chown(path, user, GROUP)
        os.setgroups([])
        os.setgid(GROUP)
        os.setuid(user)
    libc.prctl(PR_SET_PDEATHSIG, 9)  # after the change of user, which would clear it
    if config.policy.mechanism != "none":
        _restrict_system_calls(libc)
