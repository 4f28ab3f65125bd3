"""What the tests of the book's outputs share: a project with one of everything, and readers."""

import re
import subprocess
import sys
import zipfile
from io import BytesIO

import pypdfium2
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from support import SMALL_PROJECT

FERRIES = """\
# 4 Ferries

## 4.1 Crossing

### 4.11 The fare

A ferry's fare depends on its load.[^tide] See HM 1.11A and the {term}`berth`.

![A ferry](ferry.png)

- A. **Carts.** A cart counts twice.

```{rule-table} fare
title: Ferry fare
rule: 4.11
inputs:
  load: {label: Passengers aboard, range: 0 to 40}
steps:
  - lookup: load
    label: Fare by load
    columns: {fare: Fare in coins}
    rows: |
      | load       | fare |
      | 0 to 9     | 17   |
      | 10 or more | 29   |
outputs: [fare]
```

:::{example}
Nine passengers pay the lower fare.
:::

:::{questions}
- what do quokkas pay
:::

:::{site-only}
Try the calculator above.
:::

[^tide]: At any tide.

### 4.12 Night

No ferry sails at night (4.11A).
"""
CONCORDANCE = """\
format: 1
conflicts:
  - title: Whether a storm waives the toll
    readings:
      - {rules: ["core:2.11B"], says: A damaged ship is excused.}
      - {rules: ["sea:3.11"], says: Every ship owes it.}
"""


def picture(size=(60, 40), colour="teal"):
    data = BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


BOOK = SMALL_PROJECT | {
    "rules/sea/04-ferries.md": FERRIES,
    "rules/sea/ferry.png": picture(),
    # The other book has these numbers too, which matters once the pages are joined.
    "rules/sea/01-oars.md": "# 1 Oars\n\n## 1.1 Rowing\n\n### 1.11 Strokes\n\nRow twice (1.12).\n\n"
    "### 1.12 Rest\n\nThen rest (HM 1.11B).\n",
    "crossref/concordance.yaml": CONCORDANCE,
    "crossref/conflicts.md": "# Conflicts\n\n```{listing} conflicts\n```\n",
    "rules/glossary.md": "# Glossary\n\n```{glossary}\nberth\n  A place to moor (HM 1.11).\n```\n",
}


def sphinx_build(project, builder, output, *options):
    """Run Sphinx as its own users do, with every warning an error."""
    line = [sys.executable, "-m", "sphinx", "-W", "-q", "-b", builder, "-d", f"{output}-read"]
    line += [*options, project, output]
    ran = subprocess.run(line, capture_output=True, text=True)
    assert ran.returncode == 0, re.sub(r"(?s)Versions\n.*Traceback\n", "", ran.stderr)
    return output


def squeezed(text):
    """Letters and digits alone, since each output breaks lines and marks text in its own way."""
    return re.sub(r"[\W_]+", "", text)


def html_text(html):
    page = LexborHTMLParser(html)
    page.strip_tags(["script"])
    return page.body.text(separator=" ")


def pdf_pages(file):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(file)]


def epub_pages(file):
    with zipfile.ZipFile(file) as epub:
        names = [name for name in epub.namelist() if name.endswith(".xhtml")]
        return {name: epub.read(name).decode() for name in names}
