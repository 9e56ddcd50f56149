<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900001-A3" country="EP" doc-number="9900001" kind="A3"
    lang="DE" family-id="990000001" date="20000112" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900001-A3">
      <document-id>
        <country>EP</country><doc-number>9900001</doc-number><kind>A3</kind><date>20000112</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>F16K  17/04</main-classification>
        <further-classification>F04B  53/10</further-classification>
      </classification-ipc>
      <invention-title lang="DE">Ventil für eine Pumpe</invention-title>
      <invention-title lang="EN">Valve for a pump</invention-title>
      <invention-title lang="FR">Soupape pour une pompe</invention-title>
    </technical-data>
  </bibliographic-data>
</patent-document>
