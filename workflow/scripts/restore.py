"""Copy a study's tracked tables into its results. Dozens of these run, so it imports little."""

import gzip
import json
from pathlib import Path

name, stamp_file = snakemake.wildcards.study, Path(snakemake.output.stamp)
tracked, results = Path("tables", name), stamp_file.parent
record = json.loads((tracked / "stamp.json").read_bytes())
for kind, header in record["empty tables"].items():
    (results / f"{kind}.csv").write_bytes(header.encode())
for file in tracked.glob("*.csv"):
    (results / file.name).write_bytes(file.read_bytes())
for file in tracked.glob("*.csv.gz"):
    (results / file.stem).write_bytes(gzip.decompress(file.read_bytes()))

if record["wording"] != snakemake.params.wording:
    from common.catalogue import Catalogue
    from corral.claims.judging import judged, worded
    from corral.data.tables import read_table, write_table

    study, checks = Catalogue(snakemake.config).study(name), results / "checks.csv"
    write_table(worded(read_table(checks), study), checks)
    write_table(judged([checks]), results / "claims.csv")

restored = {"stamp": record["stamp"], "wording": snakemake.params.wording, "restored": True}
stamp_file.write_text(json.dumps(restored, indent=1), "utf-8")
