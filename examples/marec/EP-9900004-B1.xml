<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900004-B1" country="EP" doc-number="9900004" kind="B1"
    lang="FR" family-id="990000004" date="20010523" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900004-B1">
      <document-id>
        <country>EP</country><doc-number>9900004</doc-number><kind>B1</kind><date>20010523</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>A61M   5/32</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Spritze mit einer Schutzhülse für die Nadel</invention-title>
      <invention-title lang="EN">Syringe with a protective sleeve for the needle</invention-title>
      <invention-title lang="FR">Seringue munie d'un manchon de protection pour l'aiguille</invention-title>
    </technical-data>
  </bibliographic-data>
  <description lang="FR">
    <p num="0001">L'invention concerne une seringue à usage unique. Après une injection, l'aiguille
      d'une seringue peut blesser l'utilisateur. Les dispositifs de protection connus doivent être
      actionnés avec les deux mains. Le but de l'invention est de couvrir l'aiguille
      automatiquement. D'autres avantages apparaîtront à la lecture de la description qui suit,
      donnée à titre d'exemple.</p>
    <p num="0002">La <figref>figure 1</figref> montre la seringue avant l'injection. Le corps 1
      contient 1,5 ml d'un liquide et est fermé par un piston 2. L'aiguille 3 est en acier et
      présente un diamètre de 0,4 mm. Un manchon 4 en matière plastique transparente entoure le
      corps 1, sur lequel il est maintenu par deux crochets 6 contre la force d'un ressort 5.</p>
    <p num="0003">Lorsque le piston 2 atteint sa position finale, il écarte les crochets 6. Le
      ressort 5 pousse alors le manchon 4 sur l'aiguille 3. Dans cette position, le manchon 4 est
      bloqué par une bague 7, de sorte que la seringue ne peut pas être réutilisée. Une seule main
      suffit donc pour toute l'opération.</p>
  </description>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Seringue comprenant un corps (1), un piston (2) et une aiguille (3),
        <b>caractérisée en ce qu'</b>un ressort (5) pousse un manchon (4) sur l'aiguille (3) lorsque
        le piston (2) atteint sa position finale.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Seringue selon la revendication 1, dans laquelle le manchon (4) est constitué
        d'une matière plastique transparente.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Seringue selon la revendication 1 ou 2, dans laquelle le manchon (4) est maintenu
        sur le corps (1) par deux crochets (6).</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Seringue selon l'une quelconque des revendications précédentes, dans laquelle le
        corps (1) contient 0,5 à 2,5 ml d'un liquide.</claim-text>
    </claim>
  </claims>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Spritze, umfassend einen Körper (1), einen Kolben (2) und eine Nadel (3),
        <b>dadurch gekennzeichnet, dass</b> eine Feder (5) eine Hülse (4) über die Nadel (3)
        schiebt, wenn der Kolben (2) seine Endstellung erreicht.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Spritze nach Anspruch 1, wobei die Hülse (4) aus einem durchsichtigen Kunststoff
        besteht.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Spritze nach Anspruch 1 oder 2, wobei die Hülse (4) durch zwei Haken (6) an dem
        Körper (1) gehalten wird.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Spritze nach einem der vorhergehenden Ansprüche, wobei der Körper (1) 0,5 bis 2,5
        ml einer Flüssigkeit enthält.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Syringe comprising a body (1), a piston (2) and a needle (3), <b>characterised in
        that</b> a spring (5) pushes a sleeve (4) over the needle (3) when the piston (2) reaches
        its end position.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Syringe according to claim 1, wherein the sleeve (4) consists of a transparent
        plastic.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Syringe according to claim 1 or 2, wherein the sleeve (4) is held on the body (1)
        by two hooks (6).</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Syringe according to any one of the preceding claims, wherein the body (1)
        contains 0.5 to 2.5 ml of a liquid.</claim-text>
    </claim>
  </claims>
</patent-document>
