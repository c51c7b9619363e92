"""A castle player that fails one criterion of `referee check --castle`. Usage: flawed_player.py ID"""
import os
import random
import re
import sys

flaw = sys.argv[1]
random.seed(1)


def messages():
    text = ""
    while chunk := os.read(0, 65536):
        text += chunk.decode()
        while end := re.search(r"</(room|outside|gameover)>|<outside/>", text):
            yield text[:end.end()]
            text = text[end.end():]


def answer(message, turn):
    if "<outside" in message:
        return "<drop></drop>" if flaw == "outside" else "<enter></enter>"
    if turn == 0 and flaw in ("syntax", "appropriate"):
        return "<exit>sideways</exit>" if flaw == "syntax" else "<drop></drop>"
    if (flaw == "answers" and "<character>" in message) or (flaw == "layouts" and "\r" in message):
        sys.exit()
    if "<frog" in message and flaw != "rescue":
        return "<grasp><frog></frog></grasp>"
    leave = "<exit>%s</exit>" % random.choice(re.findall(r"<exit>\s*(\w+)", message))
    return leave + "<drop></drop>" if flaw == "one-message" and turn == 0 else leave


turn = -1
for turn, message in enumerate(messages()):
    if "<gameover>" in message:
        break
    print(answer(message, turn), flush=True)
if flaw == "reads-first" and turn < 0:
    print("<stop></stop>")
sys.exit(flaw == "exit")
