<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000005-A1" country="WO" doc-number="2099000005" kind="A1"
    lang="FR" family-id="990000005" date="20060720" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000005-A1">
      <document-id>
        <country>WO</country><doc-number>2099000005</doc-number><kind>A1</kind><date>20060720</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>G01L   9/12        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="EN">SENSOR FOR MEASURING THE PRESSURE OF A LIQUID</invention-title>
      <invention-title lang="FR">CAPTEUR POUR MESURER LA PRESSION D'UN LIQUIDE</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="FR">
    <p>L'invention concerne un capteur pour mesurer la pression d'un liquide. Une membrane (22)
      ferme une chambre (23) dans un boîtier (21). Un circuit (25) convertit le mouvement de la
      membrane en un signal électrique.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a sensor for measuring the pressure of a liquid. A membrane (22)
      closes a chamber (23) in a housing (21). A circuit (25) converts the movement of the membrane
      into an electrical signal.</p>
  </abstract>
  <description lang="FR">
    <p>La présente invention concerne la mesure de la pression d'un liquide dans une conduite. Le
      signal des capteurs connus dépend fortement de la température. Le but de l'invention est de
      réduire cette erreur par des moyens simples. Ce but est atteint par un capteur conforme à la
      revendication 1.</p>
    <p>La <figref>figure 1</figref> montre une coupe du capteur 20. Le boîtier 21 contient une
      chambre 23 qui est fermée par une membrane 22. La membrane 22 est en céramique, par exemple en
      Al<sub>2</sub>O<sub>3</sub>, et présente une épaisseur de 0,25 mm. Une électrode 24 est
      disposée au fond de la chambre 23.</p>
    <p>Lorsque la pression augmente, la membrane 22 se rapproche de l'électrode 24, et un circuit 25
      convertit ce mouvement en un signal électrique. Une résistance 26 mesure la température du
      boîtier 21. Le circuit 25 corrige le signal au moyen de valeurs enregistrées dans une
      mémoire.</p>
    <p>Entre 0 et 80 °C, l'erreur reste inférieure à 0,2 %. Le capteur 20 convient également pour
      mesurer la pression d'un gaz.</p>
  </description>
  <claims lang="FR">
    <claim num="1">
      <claim-text>REVENDICATIONS</claim-text>
      <claim-text>1. Capteur de pression comprenant un boîtier (21), une membrane (22) et une
        électrode (24) disposée en face de la membrane (22).</claim-text>
      <claim-text>2. Capteur selon la revendication 1, dans lequel la membrane (22) est en
        céramique.</claim-text>
      <claim-text>3. Capteur selon la revendication 1 ou 2, dans lequel un circuit (25) corrige le
        signal en fonction de la température.</claim-text>
    </claim>
  </claims>
</patent-document>
