<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900006-A1" country="EP" doc-number="9900006" kind="A1"
    lang="EN" family-id="990000006" date="19930804" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900006-A1">
      <document-id>
        <country>EP</country><doc-number>9900006</doc-number><kind>A1</kind><date>19930804</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>5</edition>
        <main-classification>B65G  43/08</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Vorrichtung zum Fördern von Behältern</invention-title>
      <invention-title lang="EN">Device for conveying containers</invention-title>
      <invention-title lang="FR">Dispositif de transport de récipients</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>A belt (3) carries containers (1) through a filling plant. A sensor (7) watches the gaps
      between them, and the belt slows down before they touch.</p>
  </abstract>
  <claims lang="EN">
    <claim num="1">
      <claim-text>A conveyor for bottles, cans or other containers (1), comprising an endless belt
        (3) and means for keeping the containers (1) apart from one another while they travel along
        the belt (3).</claim-text>
    </claim>
    <claim num="2">
      <claim-text>A conveyor as claimed in claim 1, in which the said means comprise a light barrier
        mounted beside the belt (3) and a brake which acts on one of the rollers (4,
        5).</claim-text>
    </claim>
    <claim num="3">
      <claim-text>A conveyor as claimed in claim 2, in which the height of the light barrier above
        the belt (3) can be changed to suit containers (1) of different sizes.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>A conveyor as claimed in any preceding claim, in which the belt (3) is made of
        hinged steel plates and is guided at both edges by rails fixed to the frame
        (2).</claim-text>
    </claim>
    <claim num="5">
      <claim-text>A conveyor as claimed in any preceding claim, further comprising a tray beneath
        the belt (3) for collecting spilt liquid.</claim-text>
    </claim>
    <claim num="6">
      <claim-text>A filling plant comprising a conveyor substantially as described with reference to
        the drawings.</claim-text>
    </claim>
  </claims>
</patent-document>
