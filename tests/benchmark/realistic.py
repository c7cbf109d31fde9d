"""Turn a simulated class into one that looks like real hand-ins."""

import base64
import json
import random
import re

IMAGE_BYTES = 30_000
IMPORTS = ["import seaborn as sns", "import statsmodels.api as sm", "from scipy import stats"]
# `{table}` is a table of the student's own. Each notebook gets three of these cells.
SCRATCH_CELLS = [
    "{table}.describe()",
    "{table}.select_dtypes('number').corr().round(2)",
    "print({table}.shape, {table}.dtypes, {table}.isna().sum())",
    "numbers = {table}.select_dtypes('number')\n"
    "plt.scatter(numbers.iloc[:, -2], numbers.iloc[:, -1])\nplt.show()",
    "import seaborn as sns\nnumbers = {table}.select_dtypes('number')\n"
    "sns.scatterplot(x=numbers.iloc[:, -2], y=numbers.iloc[:, -1])",
    "import statsmodels.api as sm\nnumbers = {table}.select_dtypes('number')\n"
    "sm.OLS(numbers.iloc[:, -1], sm.add_constant(numbers.iloc[:, :-1])).fit().params",
    "[name for name in globals() if not name.startswith('_')]",
    "%%time\nmodel = None\nresult = sum(range(1000))",
    "undefined_name.head()",
]


def make_cell(source):
    return {
        "cell_type": "code",
        "metadata": {},
        "outputs": [],
        "execution_count": 1,
        "source": source,
    }


def add_outputs(cell, rng):
    """Store a picture for a cell that plots, and text for any other."""
    source = "".join(cell["source"])
    if "plt." in source or "sns." in source:
        data = {"image/png": base64.b64encode(rng.randbytes(IMAGE_BYTES)).decode()}
    else:
        data = {"text/plain": [f"{rng.random():.6f}\n" for _ in range(20)]}
    cell["outputs"] = [{"output_type": "display_data", "metadata": {}, "data": data}]


def add_endless_loop(cells, rng):
    """Put a loop that never ends at the top of one answer's function."""
    cell = rng.choice([x for x in cells if re.search(r"(?ms)simulated with.*^def ", x["source"])])
    cell["source"] = re.sub(
        r"(?ms)^def .*?:\n", r"\g<0>    while True:\n        pass\n", cell["source"], count=1
    )


def make_realistic_notebook(content, seed, hangs):
    rng, notebook = random.Random(seed), json.loads(content)
    cells = notebook["cells"]
    for cell in cells:
        cell["source"] = "".join(cell["source"])
    loads = [re.search(r"(?m)^(\w+) = load_table\(", cell["source"]) for cell in cells]
    index, table = next((i, match[1]) for i, match in enumerate(loads) if match)
    sources = [rng.choice(IMPORTS), *rng.sample(SCRATCH_CELLS, 3)]
    cells[index + 1 : index + 1] = [make_cell(source.format(table=table)) for source in sources]
    code_cells = [cell for cell in cells if cell["cell_type"] == "code"]
    for cell in code_cells:
        add_outputs(cell, rng)
    if hangs:
        add_endless_loop(code_cells, rng)
    return json.dumps(notebook, indent=1)


def write_realistic_class(notebooks, output_directory, hang_count):
    hanging = set(random.Random(0).sample(notebooks, hang_count))
    for path in notebooks:
        content = make_realistic_notebook(path.read_bytes(), path.name, path in hanging)
        (output_directory / path.name).write_text(content, encoding="utf-8")
    return output_directory
