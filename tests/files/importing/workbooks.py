"""Workbooks written part by part, as ECMA-376 lays them out, in its usual form or the strict."""

import io
import zipfile

USUAL = (
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
)
STRICT = (
    "http://purl.oclc.org/ooxml/spreadsheetml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"


def packed_workbook(sheets, strings=(), form=USUAL):
    """Each sheet is given as the XML of its rows."""
    main, related = form
    items = "".join(f"<si><t>{text}</t></si>" for text in strings)
    parts = {
        f"worksheets/sheet{n}.xml": ("worksheet", "worksheet", f"<sheetData>{rows}</sheetData>")
        for n, rows in enumerate(sheets, 1)
    }
    parts["sharedStrings.xml"] = ("sharedStrings", "sst", items)
    parts["styles.xml"] = ("styles", "styleSheet", "")
    listed = "".join(
        f'<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>' for n in range(1, len(sheets) + 1)
    )
    links = "".join(
        f'<Relationship Id="r{n}" Type="{related}/{kind}" Target="{path}"/>'
        for n, (path, (kind, _, _)) in enumerate(parts.items(), 1)
    )
    parts["workbook.xml"] = ("sheet.main", "workbook", f"<sheets>{listed}</sheets>")
    types = "".join(
        f'<Override PartName="/xl/{path}" ContentType="{_TYPE.format(kind)}"/>'
        for path, (kind, _, _) in parts.items()
    )
    top = f'<Relationship Id="r1" Type="{related}/officeDocument" Target="xl/workbook.xml"/>'
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, (_, tag, inside) in parts.items():
            packed.writestr(
                f"xl/{path}", f'<{tag} xmlns="{main}" xmlns:r="{related}">{inside}</{tag}>'
            )
        for path, inside in (("_rels/.rels", top), ("xl/_rels/workbook.xml.rels", links)):
            packed.writestr(
                path, f'<Relationships xmlns="{_PACKAGE}/relationships">{inside}</Relationships>'
            )
        packed.writestr(
            "[Content_Types].xml", f'<Types xmlns="{_PACKAGE}/content-types">{types}</Types>'
        )
    return content.getvalue()
