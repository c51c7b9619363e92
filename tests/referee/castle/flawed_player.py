"""A castle player that has one flaw for `referee check --castle`. Usage: flawed_player.py FLAW"""
import os
import random
import re
import sys

flaw = sys.argv[1]
random.seed(1)
NOTES = {"note": "<write>go north</write>", "short-tag": "<write/>", "none": "<write>Hello</write>"}
planned = []


def messages():
    text = ""
    while chunk := os.read(0, 65536):
        text += chunk.decode()
        while end := re.search(r"</(room|outside|gameover)>|<outside/>", text):
            yield text[:end.end()]
            text = text[end.end():]


def answer(message, turn):
    if "<outside" in message:
        return {"outside": "<drop></drop>", "gives-up": "<stop></stop>"}.get(flaw, "<enter></enter>")
    if turn == 0 and flaw in ("syntax", "appropriate"):
        return "<exit>sideways</exit>" if flaw == "syntax" else "<drop></drop>"
    if (flaw == "answers" and "<character>" in message) or (flaw == "layouts" and "\r" in message):
        sys.exit()
    if flaw == "crash" and turn == 3:
        sys.exit(1)
    if flaw in NOTES and turn == 0 and "mind the gap" in message:
        planned.extend(["<grasp><paper>mind the gap</paper></grasp>", NOTES[flaw], "<drop></drop>"])
    if planned:
        return planned.pop(0)
    if flaw == "quotes" and "silver" in message and turn == 0:
        return "<grasp><treasure style='silver'>7</treasure></grasp>"
    if "<frog" in message and flaw != "rescue":
        return "<grasp><frog></frog></grasp>"
    leave = "<exit>%s</exit>" % random.choice(sorted(re.findall(r"<exit>\s*(\w+)", message)))
    return leave + "<drop></drop>" if flaw == "one-message" and turn == 0 else leave


turn = -1
for turn, message in enumerate(messages()):
    if "<gameover>" in message:
        break
    print(answer(message, turn), flush=True)
if flaw == "reads-first" and turn < 0:
    print("<stop></stop>")
sys.exit(flaw == "exit")
