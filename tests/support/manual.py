"""The code blocks of the manual's pages, run as a user would paste them."""

import re
import shlex
import socket

from tests.support.commands import ROOT, abdomri, shell


def blocks(page, language, heading=None):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    text = text.split(f"\n## {heading}\n")[1].split("\n## ")[0] if heading else text
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def bash(commands, folder, **environment):
    done = shell("bash", "-ec", commands, cwd=folder, **environment)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def run(block, **more):
    """In the working directory. `abdomri` runs in this process, with the options that `more` has for its command."""
    for line in block.replace("\\\n", "").splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "abdomri":
            abdomri(*words, *more.get(words[0], ()))
        else:
            bash(line, ".")


def on_loopback(commands, ranks):
    """`torchrun`'s commands, with that many processes on this machine's processor."""
    port = free_port()
    commands = commands.replace("--nproc-per-node gpu", f"--nproc-per-node {ranks}").replace("29500", port)
    return commands.replace("--standalone", f"--master-addr 127.0.0.1 --master-port {port}")


def link(folder, targets):
    for name, target in targets.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).symlink_to(target)


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return str(listener.getsockname()[1])
