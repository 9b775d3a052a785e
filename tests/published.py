"""A class list, and what anybody can get out of a lesson that was published on it."""

import base64
import gzip
import json
import re

from tests.support import correlated


def packed(page):
    content = re.search(r'id="packed-pictures">(.*?)<', page)[1]
    return json.loads(gzip.decompress(base64.b64decode(content)))


def prose(page):
    scenes = packed(page)["scenes"].values()
    return "".join(state["main"] for scene in scenes for state in scene["states"].values())


def everything(page):
    """All that anybody could get out of the file, but for the plotting library and the type."""
    outside = re.sub(r'id="packed-\w+">.*?<|base64,[^)]*', "", page)
    return outside + json.dumps(packed(page), ensure_ascii=False)


def class_list(pupils=24):
    """With a title, a signature, a remark among the marks and a gap. What is private has Qx_."""
    marks = (60 + 10 * correlated(pupils, 3)).round(1).tolist()
    marks[4][1], marks[9][2] = "Qx_ill", ""
    lines = ["Marks of Mrs Qx_teacher", "name,email,student id,tutor,maths,art,music,Qx_remarks"]
    for at, row in enumerate(marks):
        who = f"Qx_pupil{at},qx_mail{at}@example.org,{73_105_000 + 37 * at},Qx_tutor{at % 3}"
        lines.append(f"{who},{','.join(map(str, row))},Qx_said{at % 13}")
    lines.append("Written down by Qx_writer")
    return "\n".join(lines).encode()
