<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000019-A1" country="WO" doc-number="2099000019" kind="A1"
    lang="DE" family-id="990000019" date="20081204" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000019-A1">
      <document-id>
        <country>WO</country><doc-number>2099000019</doc-number><kind>A1</kind><date>20081204</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>E06B   5/16        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="DE">TÜR MIT EINEM RAHMEN AUS STAHL</invention-title>
      <invention-title lang="EN">DOOR WITH A FRAME MADE OF STEEL</invention-title>
      <invention-title lang="FR">PORTE MUNIE D'UN CADRE EN ACIER</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="DE">
    <p>Die Erfindung betrifft eine Tür mit einem Rahmen (1) aus Stahl. Eine Dichtung (2) ist in
      einem Kanal des Rahmens angeordnet. Wenn die Temperatur 150 °C überschreitet, dehnt sich die
      Dichtung aus und verschließt den Spalt zwischen der Tür und dem Rahmen.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a door having a frame (1) made of steel. A seal (2) is arranged in a
      channel of the frame. When the temperature exceeds 150 °C, the seal expands and closes the gap
      between the door and the frame.</p>
  </abstract>
  <abstract lang="FR">
    <p>L'invention concerne une porte comportant un cadre (1) en acier. Un joint (2) est disposé
      dans un canal du cadre. Lorsque la température dépasse 150 °C, le joint se dilate et ferme
      l'espace entre la porte et le cadre.</p>
  </abstract>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Patentansprüche</claim-text>
      <claim-text>1. Tür mit einem Rahmen (1) aus Stahl und einer Dichtung (2), die sich bei Hitze
        ausdehnt.</claim-text>
      <claim-text>2. Tür nach Anspruch 1, wobei die Dichtung (2) Graphit enthält.</claim-text>
    </claim>
  </claims>
</patent-document>
