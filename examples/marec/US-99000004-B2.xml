<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000004-B2" country="US" doc-number="99000004" kind="B2"
    lang="EN" family-id="990000004" date="20020219" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000004-B2">
      <document-id>
        <country>US</country><doc-number>99000004</doc-number><kind>B2</kind><date>20020219</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>A61M   5/32</main-classification>
      </classification-ipc>
      <invention-title lang="EN">Syringe with a protective sleeve for the needle</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>At the end of an injection, a spring pushes a sleeve over the needle of a syringe and the
      sleeve locks in place.</p>
  </abstract>
  <description lang="EN">
    <heading>CROSS-REFERENCE TO RELATED APPLICATIONS</heading>
    <p>[0001] Priority is claimed from French application No. 99 00004, filed Mar. 2, 1998.</p>
    <heading>BACKGROUND</heading>
    <p>[0002] The invention relates to a single-use syringe. After an injection, the needle of a
      syringe can injure the user. Known protective devices have to be operated with both hands. The
      object of the invention is to cover the needle automatically.</p>
    <heading>DETAILED DESCRIPTION</heading>
    <p>[0003] <figref>FIG. 1</figref> shows the syringe before the injection. The body <b>1</b>
      contains 1.5 ml of a liquid and is closed by a piston <b>2</b>. The needle <b>3</b> is made of
      steel and has a diameter of 0.4 mm. A sleeve <b>4</b> of transparent plastic surrounds the
      body <b>1</b>. It is held thereon by two hooks <b>6</b> against the force of a spring
      <b>5</b>.</p>
    <p>[0004] When the piston <b>2</b> reaches its end position, it spreads the hooks <b>6</b>
      apart. The spring <b>5</b> then pushes the sleeve <b>4</b> over the needle <b>3</b>. In this
      position, the sleeve <b>4</b> is locked by a ring <b>7</b>, so that the syringe cannot be
      reused. One hand is therefore sufficient for the whole operation.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. A syringe comprising a body, a piston and a needle, wherein a spring
        pushes a sleeve over the needle when the piston reaches its end position.</claim-text>
    </claim>
    <claim num="2">
      <claim-text><b>2</b>. The syringe according to claim 1, wherein the sleeve consists of a
        transparent plastic.</claim-text>
    </claim>
    <claim num="3">
      <claim-text><b>3</b>. The syringe according to claim 1, wherein the sleeve is held on the body
        by two hooks.</claim-text>
    </claim>
    <claim num="4">
      <claim-text><b>4</b>. The syringe according to claim 1, wherein the body contains 0.5 to 2.5
        ml of a liquid.</claim-text>
    </claim>
  </claims>
</patent-document>
