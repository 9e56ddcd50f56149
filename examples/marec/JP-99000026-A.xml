<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="JP-99000026-A" country="JP" doc-number="99000026" kind="A"
    lang="JA" family-id="990000026" date="19980512" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="JP-99000026-A">
      <document-id>
        <country>JP</country><doc-number>99000026</doc-number><kind>A</kind><date>19980512</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>F26B  17/14</main-classification>
      </classification-ipc>
      <invention-title lang="EN">DEVICE FOR DRYING RICE</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>PROBLEM TO BE SOLVED: To dry rice evenly without cracking the grains.</p>
    <p>SOLUTION: The rice falls through a chamber 2 into which a fan 3 blows warm air. A sensor 4
      measures the water content, and a control unit 5 lowers the temperature of the air as the rice
      dries.</p>
  </abstract>
</patent-document>
