<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900012-B1" country="EP" doc-number="9900012" kind="B1"
    lang="DE" family-id="990000012" date="20081015" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900012-B1">
      <document-id>
        <country>EP</country><doc-number>9900012</doc-number><kind>B1</kind><date>20081015</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>G01B  11/06        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="DE">Optische Vorrichtung zum Messen der Dicke einer Schicht</invention-title>
      <invention-title lang="EN">Optical device for measuring the thickness of a layer</invention-title>
      <invention-title lang="FR">Dispositif optique pour mesurer l'épaisseur d'une couche</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Vorrichtung zum Messen der Dicke einer Schicht (1), umfassend eine Lichtquelle
        (2), eine Linse (3) und einen Sensor (4), der das von der Schicht (1) reflektierte Licht in
        ein elektrisches Signal umwandelt.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Vorrichtung nach Anspruch 1, wobei das Licht eine Wellenlänge von 0,6 bis 0,9 µm
        aufweist.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Vorrichtung nach Anspruch 1 oder 2, wobei der Abstand zwischen der Linse (3) und
        der Oberfläche der Schicht (1) einstellbar ist.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Vorrichtung nach einem der vorhergehenden Ansprüche, wobei die Lichtquelle (2) und
        der Sensor (4) in einem gemeinsamen Gehäuse (5) angeordnet sind.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Device for measuring the thickness of a layer (1), comprising a light source (2),
        a lens (3) and a sensor (4) which converts the light reflected by the layer (1) into an
        electrical signal.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Device according to claim 1, wherein the light has a wavelength of 0.6 to 0.9
        µm.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Device according to claim 1 or 2, wherein the distance between the lens (3) and
        the surface of the layer (1) is adjustable.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Device according to any one of the preceding claims, wherein the light source (2)
        and the sensor (4) are arranged in a common housing (5).</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Dispositif pour mesurer l'épaisseur d'une couche (1), comprenant une source de
        lumière (2), une lentille (3) et un capteur (4) qui convertit la lumière réfléchie par la
        couche (1) en un signal électrique.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Dispositif selon la revendication 1, dans lequel la lumière présente une longueur
        d'onde de 0,6 à 0,9 µm.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Dispositif selon la revendication 1 ou 2, dans lequel la distance entre la
        lentille (3) et la surface de la couche (1) est réglable.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Dispositif selon l'une quelconque des revendications précédentes, dans lequel la
        source de lumière (2) et le capteur (4) sont disposés dans un boîtier commun
        (5).</claim-text>
    </claim>
  </claims>
</patent-document>
