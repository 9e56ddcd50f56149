<?xml version="1.0" encoding="UTF-8"?>
<!-- Markup to text, for every office. What matters of the structure survives as marks, which are
     Unicode noncharacters and are named in marks.py. Any other element leaves its text. -->
<!DOCTYPE stylesheet [
  <!ENTITY block "&#xFDD0;">
  <!ENTITY claim "&#xFDD1;">
  <!ENTITY pre "&#xFDD2;">
  <!ENTITY sub "&#xFDD3;">
  <!ENTITY sup "&#xFDD4;">
  <!ENTITY end "&#xFDD5;">
]>
<stylesheet version="1.0" xmlns="http://www.w3.org/1999/XSL/Transform"
            xmlns:st32="http://www.matrixware.com/ns/st32/"
            xmlns:docdb="http://www.epo.org/exchange"
            xmlns:cn="http://www.sipo.gov.cn/XMLSchema/base"
            xmlns:cnb="http://www.sipo.gov.cn/XMLSchema/business"
            xmlns:cals="http://oasis-open.org/specs/soextblx"
            xmlns:m="http://www.w3.org/1998/Math/MathML">
  <output method="text" encoding="UTF-8"/>

  <template match="p | heading | invention-title | claim-text | li | dl | row | title
                   | PARA | H | CLMSTEP | paragraph | list-item | footnote | docdb:p | cals:row
                   | cn:Paragraphs | cnb:InventionTitle | cnb:ClaimText">
    <text>&block;</text><apply-templates/><text>&block;</text>
  </template>
  <template match="dt"><text>&block;</text><apply-templates/></template>
  <template match="claim | CLM | cnb:Claim"><text>&claim;</text><apply-templates/></template>
  <template match="pre"><text>&pre;</text><apply-templates/><text>&pre;</text></template>

  <!-- These part words without ending a sentence. -->
  <template match="br | dd | entry | img | imgref | chemistry | maths | tables | mtr | mtd | mtext
                   | st32:df | st32:che | st32:chr | st32:break | CWU | math-cwu
                   | chemistry-cwu | cn:Image | cn:Br | cals:entry | m:math | m:mtr | m:mtd | m:mtext">
    <text> </text><apply-templates/><text> </text>
  </template>

  <!-- Not the text itself. -->
  <template match="claim-statement | claims/heading | amended-claims/heading
                   | amended-claims-statement | annotation | annotation-xml | SDOCL/H | MATHEMATICA
                   | number | subdoc-claims/heading | subdoc-abstract/heading
                   | m:annotation | m:annotation-xml"/>
  <template match="claim[starts-with(@status, 'd')] | p[@status][starts-with(@status, 'd')]"/>

  <template match="sub | sub2 | st32:sub | SB | subscript | cn:Sub">
    <text>&sub;</text><apply-templates/><text>&end;</text>
  </template>
  <template match="sup | sup2 | st32:sup | SP | superscript | cn:Sup">
    <text>&sup;</text><apply-templates/><text>&end;</text>
  </template>

  <!-- Formulas in one line: a half must not read as twelve. -->
  <template match="msub | munder | msubsup | munderover
                   | m:msub | m:munder | m:msubsup | m:munderover">
    <apply-templates select="*[1]"/>
    <text>&sub;</text><apply-templates select="*[2]"/><text>&end;&sup;</text>
    <apply-templates select="*[3]"/><text>&end;</text>
  </template>
  <template match="msup | mover | m:msup | m:mover">
    <apply-templates select="*[1]"/>
    <text>&sup;</text><apply-templates select="*[2]"/><text>&end;</text>
  </template>
  <template match="mfrac | m:mfrac">
    <text>(</text><apply-templates select="*[1]"/><text>)/(</text>
    <apply-templates select="*[2]"/><text>)</text>
  </template>
  <template match="mroot | m:mroot">
    <text>&sup;</text><apply-templates select="*[2]"/><text>&end;√(</text>
    <apply-templates select="*[1]"/><text>)</text>
  </template>
  <template match="msqrt | m:msqrt | st32:sqrt">
    <text>√(</text><apply-templates/><text>)</text>
  </template>
  <template match="mfenced | m:mfenced | st32:fence | st32:frac">
    <text>(</text><apply-templates/><text>)</text>
  </template>
  <template match="st32:over"><text>)/(</text><apply-templates/></template>
</stylesheet>
