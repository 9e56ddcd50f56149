<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000003-A1" country="WO" doc-number="2099000003" kind="A1"
    lang="DE" family-id="990000003" date="20070426" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000003-A1">
      <document-id>
        <country>WO</country><doc-number>2099000003</doc-number><kind>A1</kind><date>20070426</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>B60L  11/18        20060101ALI20060101BHEP</classification-ipcr>
        <classification-ipcr>H01M  10/50        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="DE">BATTERIE MIT EINER KÜHLPLATTE</invention-title>
      <invention-title lang="EN">BATTERY WITH A COOLING PLATE</invention-title>
      <invention-title lang="FR">BATTERIE MUNIE D'UNE PLAQUE DE REFROIDISSEMENT</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="DE">
    <p>Die Erfindung betrifft eine Batterie mit mehreren Zellen (11), die auf einer Kühlplatte (12)
      angeordnet sind. Eine Flüssigkeit fließt durch einen Kanal (13) in der Kühlplatte. Eine
      Steuereinheit (16) schaltet eine Pumpe (14) ein, wenn die Temperatur der Zellen einen
      Grenzwert überschreitet.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a battery having a plurality of cells (11) which are arranged on a
      cooling plate (12). A liquid flows through a channel (13) in the cooling plate. A control unit
      (16) switches on a pump (14) when the temperature of the cells exceeds a limit value.</p>
  </abstract>
  <abstract lang="FR">
    <p>L'invention concerne une batterie comportant plusieurs cellules (11) qui sont disposées sur
      une plaque de refroidissement (12). Un liquide s'écoule à travers un canal (13) dans la plaque
      de refroidissement. Une unité de commande (16) met en marche une pompe (14) lorsque la
      température des cellules dépasse une valeur limite.</p>
  </abstract>
  <description lang="DE">
    <p>Die Erfindung betrifft eine Batterie für ein Fahrzeug mit einem Elektromotor. Beim Laden
      erwärmen sich die Zellen einer solchen Batterie stark. Eine Kühlung mit Luft reicht bei einem
      hohen Strom nicht aus.</p>
    <p><figref>Fig. 1</figref> zeigt eine Batterie 10 mit zwölf Zellen 11. Gleiche Teile sind in
      allen Figuren mit denselben Bezugszeichen versehen. Die Zellen 11 sind auf einer Kühlplatte 12
      aus Aluminium angeordnet. Die Kühlplatte 12 hat eine Dicke von 6,5 mm und weist einen Kanal 13
      auf, durch den eine Pumpe 14 eine Flüssigkeit fördert. Zwischen den Zellen 11 und der
      Kühlplatte 12 liegt eine elastische Schicht aus Kunststoff.</p>
    <p>Ein Sensor 15 misst die Temperatur der Zellen 11 und sendet ein Signal an eine Steuereinheit
      16. Wenn die Temperatur einen Grenzwert von 35 °C überschreitet, schaltet die Steuereinheit 16
      die Pumpe 14 ein. Oberhalb von 50 °C wird außerdem der Strom verringert.</p>
    <p>Im Winter kann die Flüssigkeit erwärmt werden, bevor das Laden beginnt. Auf diese Weise wird
      die Lebensdauer der Batterie 10 deutlich verlängert.</p>
  </description>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Patentansprüche</claim-text>
      <claim-text>1. Batterie mit mehreren Zellen (11) und einer Kühlplatte (12), die einen Kanal
        (13) für eine Flüssigkeit aufweist.</claim-text>
      <claim-text>2. Batterie nach Anspruch 1, wobei die Kühlplatte (12) aus Aluminium
        besteht.</claim-text>
      <claim-text>3. Batterie nach Anspruch 1 oder 2, wobei ein Sensor (15) die Temperatur der
        Zellen (11) misst.</claim-text>
    </claim>
  </claims>
</patent-document>
