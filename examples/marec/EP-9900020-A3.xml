<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900020-A3" country="EP" doc-number="9900020" kind="A3"
    lang="DE" family-id="990000020" date="19921021" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900020-A3">
      <document-id>
        <country>EP</country><doc-number>9900020</doc-number><kind>A3</kind><date>19921021</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>5</edition>
        <main-classification>F16C  33/04</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Lager für die Welle eines Motors</invention-title>
      <invention-title lang="EN">Bearing for the shaft of a motor</invention-title>
      <invention-title lang="FR">Palier pour l'arbre d'un moteur</invention-title>
    </technical-data>
  </bibliographic-data>
</patent-document>
