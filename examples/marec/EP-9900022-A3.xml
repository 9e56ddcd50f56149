<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900022-A3" country="EP" doc-number="9900022" kind="A3"
    lang="FR" family-id="990000022" date="20060208" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900022-A3">
      <document-id>
        <country>EP</country><doc-number>9900022</doc-number><kind>A3</kind><date>20060208</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>G01D  11/24        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="DE">Gehäuse für einen optischen Sensor</invention-title>
      <invention-title lang="EN">Housing for an optical sensor</invention-title>
      <invention-title lang="FR">Boîtier pour un capteur optique</invention-title>
    </technical-data>
  </bibliographic-data>
</patent-document>
