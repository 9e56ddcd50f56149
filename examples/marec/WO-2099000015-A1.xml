<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000015-A1" country="WO" doc-number="2099000015" kind="A1"
    lang="DE" family-id="990000015" date="20010111" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000015-A1">
      <document-id>
        <country>WO</country><doc-number>2099000015</doc-number><kind>A1</kind><date>20010111</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>F04B  17/03</main-classification>
      </classification-ipc>
      <invention-title lang="DE">PUMPE MIT EINEM ELEKTROMOTOR</invention-title>
      <invention-title lang="EN">PUMP WITH AN ELECTRIC MOTOR</invention-title>
      <invention-title lang="FR">POMPE MUNIE D'UN MOTEUR ÉLECTRIQUE</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="DE">
    <p>Die Erfindung betrifft eine Pumpe mit einem Elektromotor (1), der über eine Welle (2) einen
      Kolben (3) antreibt. Die Flüssigkeit fließt durch einen Kanal (4) im Gehäuse und kühlt den
      Motor. Eine Dichtung (5) schützt das Lager der Welle vor der Flüssigkeit.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a pump having an electric motor (1) which drives a piston (3) via a
      shaft (2). The liquid flows through a channel (4) in the housing and cools the motor. A seal
      (5) protects the bearing of the shaft against the liquid.</p>
  </abstract>
  <abstract lang="FR">
    <p>L'invention concerne une pompe comportant un moteur électrique (1) qui entraîne un piston (3)
      par l'intermédiaire d'un arbre (2). Le liquide s'écoule à travers un canal (4) dans le boîtier
      et refroidit le moteur. Un joint (5) protège le palier de l'arbre contre le liquide.</p>
  </abstract>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Patentansprüche</claim-text>
      <claim-text>1. Pumpe mit einem Elektromotor (1), dessen Gehäuse einen Kanal (4) für die
        geförderte Flüssigkeit aufweist.</claim-text>
      <claim-text>2. Pumpe nach Anspruch 1, wobei der Kanal (4) den Elektromotor (1) ringförmig
        umgibt.</claim-text>
      <claim-text>3. Pumpe nach Anspruch 1 oder 2, wobei die Welle (2) aus Keramik
        besteht.</claim-text>
    </claim>
  </claims>
</patent-document>
