"""Shuts a kernel in its own folder, on Linux. Landlock guards files, and seccomp the network."""

import errno
import site
import socket
import sys
import sysconfig
from pathlib import Path

import lessons_lib
from lessons_lib.catalog import NOTEBOOKS

SYSTEM = """
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/share /usr/local/bin /usr/local/lib
    /usr/local/share /nix/store /etc/fonts /etc/ld.so.cache /etc/localtime /etc/mime.types
    /dev/urandom /proc/self /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu
    /sys/fs/cgroup
"""
# The kernel only listens, on sockets in its own folder, so it need never connect to anything.
REFUSED = "connect io_uring_setup truncate add_key keyctl request_key"
# Landlock leaves a file's mode, owner and dates open. Copying a file sets them, so these succeed.
IGNORED = """
    chmod fchmod fchmodat fchmodat2 chown fchown fchownat lchown utime utimes futimesat utimensat
    setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr
"""
SOCKET_TYPE_BITS = 0xF


def obstacle() -> str:
    """Why this system cannot confine a kernel, or nothing if it can."""
    if sys.platform != "linux":
        return "confinement needs Linux"
    try:
        import py_landlock
        import pyseccomp  # noqa: F401

        py_landlock.get_abi_version()
    except Exception as error:  # a library is missing, or Linux is too old or has it switched off
        return f"confinement needs Landlock (Linux 5.13) and libseccomp: {error}"
    return ""


def readable_places() -> list[Path]:
    """Python, its libraries and the system's programs; not the folders that hold those."""
    libraries = [sysconfig.get_path(part) for part in ("stdlib", "platstdlib", "scripts")]
    libraries += [*site.getsitepackages(), site.getusersitepackages(), *lessons_lib.__path__]
    for prefix in (sys.prefix, sys.base_prefix):
        libraries += [f"{prefix}/{part}" for part in ("bin", "lib", "share", "pyvenv.cfg")]
    places = [*map(Path, [*libraries, *SYSTEM.split()]), NOTEBOOKS / "source"]
    return [place.resolve() for place in places if place.exists()]


def confine(own_folder: Path) -> None:
    """For good, for this process and all that it starts. Call it before starting any thread."""
    import pyseccomp as seccomp
    from py_landlock import AccessFs, Landlock

    rules = Landlock(strict=False)  # an older Linux enforces the rules that it knows
    for place in readable_places():
        listing = AccessFs.READ_DIR if place.is_dir() else AccessFs(0)
        rules.add_path_rule(place, access=AccessFs.READ_FILE | AccessFs.EXECUTE | listing)
    rules.add_path_rule("/dev/null", access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    rules.add_path_rule(own_folder, access=~(AccessFs.MAKE_BLOCK | AccessFs.MAKE_CHAR))
    rules.apply()

    # ZeroMQ asks for the network's interfaces, and aborts on any other error than this.
    calls, refuse = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EOPNOTSUPP)
    for action, names in [(refuse, REFUSED), (seccomp.ERRNO(0), IGNORED)]:
        for name in names.split():
            if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:  # unknown to libseccomp
                calls.add_rule(action, name)
    for name in ("socket", "socketpair"):
        calls.add_rule(refuse, name, seccomp.Arg(0, seccomp.NE, socket.AF_UNIX))
        for kind in (socket.SOCK_DGRAM, socket.SOCK_RAW):  # these send without connecting
            calls.add_rule(refuse, name, seccomp.Arg(1, seccomp.MASKED_EQ, SOCKET_TYPE_BITS, kind))
    calls.load()
