<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000016-A1" country="WO" doc-number="2099000016" kind="A1"
    lang="FR" family-id="990000016" date="20030918" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000016-A1">
      <document-id>
        <country>WO</country><doc-number>2099000016</doc-number><kind>A1</kind><date>20030918</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>D01D   5/06</main-classification>
      </classification-ipc>
      <invention-title lang="EN">METHOD FOR PRODUCING A POLYMER FIBRE</invention-title>
      <invention-title lang="FR">PROCÉDÉ DE FABRICATION D'UNE FIBRE POLYMÈRE</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="FR">
    <p>L'invention concerne un procédé de fabrication d'une fibre à partir d'une solution d'un
      polymère. La solution est pressée à travers une buse dans de l'eau. La fibre est ensuite
      étirée entre deux rouleaux et séchée avec de l'air chaud.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a method for producing a fibre from a solution of a polymer. The
      solution is pressed through a nozzle into water. The fibre is then stretched between two
      rollers and dried with hot air.</p>
  </abstract>
  <claims lang="FR">
    <claim num="1">
      <claim-text>REVENDICATIONS</claim-text>
      <claim-text>1. Procédé de fabrication d'une fibre, dans lequel une solution d'un polymère est
        pressée à travers une buse dans de l'eau.</claim-text>
      <claim-text>2. Procédé selon la revendication 1, dans lequel la fibre est étirée entre deux
        rouleaux.</claim-text>
      <claim-text>3. Procédé selon la revendication 2, dans lequel le deuxième rouleau tourne 3,5
        fois plus vite que le premier.</claim-text>
    </claim>
  </claims>
</patent-document>
