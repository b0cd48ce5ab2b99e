"use strict";(self.rspackChunkcopsurvtree=self.rspackChunkcopsurvtree||[]).push([[4],{u(e,t,a){a.r(t),a.d(t,{default:()=>eb});var n=a("Z"),i={int16:Int16Array,float32:Float32Array},r=e=>Array.isArray(e)?`[${e.map(r).join(", ")}]`:"object"==typeof e?`{${Object.entries(e).map(([e,t])=>`${r(e)}: ${r(t)}`).join(", ")}}`:JSON.stringify(e);function l(e,t,a){for(let[a,n]of Object.entries(t??{}))a.startsWith("on")?e.addEventListener(a.slice(2),n):!1!==n&&null!=n&&e.setAttribute(a,!0===n?"":n);return e.append(...s(a)),e}var s=e=>e.flat(1/0).filter(e=>!1!==e&&null!=e&&""!==e),o=(e,t,...a)=>l(document.createElement(e),t,a),d=(e,t,...a)=>l(document.createElementNS("http://www.w3.org/2000/svg",e),t,a);function p(e,...t){let a=e.getRootNode().activeElement,n=a&&e.contains(a)&&a.dataset.key;e.replaceChildren(...s(t)),n&&e.querySelector(`[data-key="${CSS.escape(n)}"]`)?.focus({preventScroll:!0})}var c=(e,t,a)=>o("button",{type:"button",onclick:t,"data-key":e,...a},e),u=(e,t)=>o("label",{class:"field"},o("span",{title:e},e),t);function h(e,t,a,n){let i=e.map(([e,a])=>o("option",{selected:e===t},a));return o("select",{onchange:({target:t})=>a(e[t.selectedIndex][0]),...n},i)}function m(e,t,a){let n=o("tr",{},e.map(e=>o("th",{scope:"col"},e)));return o("div",{class:"wide"},o("table",a,o("thead",{},n),o("tbody",{},t)))}var f=(e,t)=>o("tr",t,e.map(e=>o("td",{},e))),g=(...e)=>o("p",{class:"note"},e),v=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),x=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),b=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),y=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),w=e=>e.replace("-","−"),k=e=>Number.isFinite(e)?w((Math.abs(e)>=100?x:v).format(e)):"–",$=e=>w((Math.abs(e)>=1e5?y:b).format(e)),M=e=>Number.isFinite(e)?w(e.toFixed(2).replace("-0.00","0.00")):"–",S=e=>1/0===e?"not reached":k(e),A=(e,t,a=`${t}s`)=>`${k(e)} ${1===e?t:a}`,j=(e,t,a)=>Math.min(Math.max(e,t),a),E=(e,t)=>e.reduce((a,n,i)=>Math.abs(n-t)<Math.abs(e[a]-t)?i:a,0),T=new OffscreenCanvas(1,1).getContext("2d");T.font="12px system-ui, sans-serif";var F=new Map,C=e=>F.get(e)??F.set(e,T.measureText(e).width).get(e);function L(e,t){if(C(e)<=t)return e;let a=Array.from(e).slice(0,Math.ceil(t/4));for(;a.length&&C(`${a.join("")}…`)>t;)a.pop();return`${a.join("").trimEnd()}…`}function O(e,t,a){if(C(e)<=t)return[e];let n=[""];for(let i of e.split(/(?<=[\s_/])/))if(n.at(-1)&&C(n.at(-1)+i.trimEnd())>t&&n.push(""),n[n.length-1]+=i,n.length>a)break;let i=e.indexOf(" = ");return n.length>a&&a>1&&i>0?[...O(e.slice(0,i),t,a-1),L(e.slice(i+1),t)]:(n.splice(a-1,2,...n.length<a?[]:[n.slice(a-1).join("")]),n.map(e=>L(e.trimEnd(),t)))}var N=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],R=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${k(e)}`])],z=([e,t],[a,n])=>i=>a+(i-e)/(t-e||1)*(n-a);function D([e,t],a=5){let n=(t-e||1)/a,i=10**Math.floor(Math.log10(n)),r=i*[1,2,2.5,5,10].find(e=>e*i>=n),l=Math.ceil(e/r-1e-9);return Array.from({length:Math.floor(t/r+1e-9)-l+1},(e,t)=>+((l+t)*r).toPrecision(10))}function _(e,t){let a=(a,n)=>`${e(a).toFixed(1)},${t(n).toFixed(1)}`;function n(t,n,i){return n.map((r,l)=>Number.isFinite(r)?(Number.isFinite(n[l-1])?i?`H${e(t[l]).toFixed(1)}L`:"L":"M")+a(t[l],r):"").join("")}let i=(e,t,a)=>d("path",{d:e,class:t,color:a});return{x:e,y:t,line:(e,t,a,r)=>i(n(e,t,!1),`line ${a}`,r),steps:(e,t,a,r)=>i(n(e,t,!0),`line ${a}`,r),band(e,t,n,r,l){let s=[...e.keys()].filter(e=>Number.isFinite(t[e]+n[e])),o=[...s.map(t=>a(e[t],n[t])),...s.reverse().map(n=>a(e[n],t[n]))];return o.length?i(`M${o.join("L")}Z`,`area ${r}`,l):null}}}var H=(e,t,a,n,i)=>d("text",{x:e,y:t,class:n,...i},a),I=(e,t,a,n)=>a.map((i,r)=>H(e,t+4+14*(r-(a.length-1)/2),i,n)),W=(e,t,a,n,i,r)=>d("line",{x1:e,y1:t,x2:a,y2:n,class:i,color:r});function U({width:e,height:t,xRange:a,yRange:n=[0,1],xTicks:i,yTicks:r,xLabel:l,yLabel:s,...o}){let{left:p=58,right:c=24,below:u=0,description:h}=o,m=z(a,[p,e-c]),f=z(n,[t-38,10]),g=d("svg",{width:e,height:t+u,role:"img","aria-label":h??`${s} against ${l}`},(r??D(n,4)).map(t=>[W(p,f(t),e-c,f(t),"grid"),H(p-7,f(t)+4,$(t),"muted end")]),W(p,t-38,e-c,t-38,"axis"),(i??D(a,Math.max((e-p)/75,3))).map(e=>[W(m(e),t-38,m(e),t-34,"axis"),H(m(e),t-21,$(e),"muted middle")]),H(Math.min((p+e-c)/2,e-C(l)/2),t-4,l,"muted middle"),s&&H(0,0,s,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:g,..._(m,f),add:(...e)=>g.append(...e.flat(1/0).filter(Boolean))}}function B(e,t,a){let n=t.filter(({y:e})=>Number.isFinite(e)).sort((e,t)=>e.y-t.y);return n.forEach((e,t)=>e.y=Math.max(e.y,(n[t-1]?.y??-1/0)+13)),n.reverse().forEach((e,t)=>e.y=Math.min(e.y,t?n[t-1].y-13:a)),n.map(({y:t,name:a,colour:n})=>H(e+6,t+4,a,"tinted strong",{color:n}))}function P(e){return o("ul",{class:"legend"},e.filter(Boolean).map(([e,t,a])=>o("li",{},d("svg",{width:24,height:12},d("path",{d:e.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:e,color:a})),t)))}function K(e,t,a,{bars:n=!1,span:i,height:r=0}={}){let l="var(--hue-0)",s=[0,...e.flatMap(({value:e,low:t,high:a})=>[e,t,a]).filter(Number.isFinite)],[o,p]=[Math.min(...s),Math.max(...s)],c=Math.min(Math.max(...e.map(({name:e})=>C(e)),20),.45*t),u=e.map(({name:e})=>O(e,c,2)),h=U({width:t,height:Math.max(48+(u.some(e=>e.length>1)?33:21)*e.length,r),xRange:i??[o-.04*(p-o),p+.04*(p-o)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:a,description:a,left:c+14}),{x:m,y:f}=h;return h.add(i?e.map((e,t)=>W(m(i[0]),f(t),m(i[1]),f(t),"grid")):W(m(0),f(-.5),m(0),f(e.length-.5),"axis"),e.map(({name:e,value:t,low:a,high:i},r)=>[d("g",{},d("title",{},e),I(c+4,f(r),u[r],"end")),n&&W(m(0),f(r),m(t),f(r),"bar",l),Number.isFinite(a)&&W(m(a),f(r),m(i),f(r),"line",l),!n&&d("circle",{cx:m(t),cy:f(r),r:3.5,class:"tinted",color:l})])),h.root}var J=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;function Z(e){let{selected:t,leaves:a}=e,n=t.some(e=>a.length>7&&t.length>1||!a.includes(e));return(t.length?t:a).map((t,a)=>[t,n?`var(--hue-${a})`:e.colour(t)])}var V=e=>Math.max(...e.map(([e])=>C(e.name)))+16;function q({scene:e},t,a,n){let i=Math.ceil(52*e.ticks.length/(t-120)),r=e.ticks.filter((e,t)=>t%i==0),l=r.map(t=>e.times[t]);return{ticks:r,...U({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:l,xLabel:"Time",yLabel:a,...n})}}function Y(e,t){let{times:a,independent:n,ticks:i}=e.scene,r=Z(e),[l,s]=[e.selected.length>0,r.length<=12],o=l&&e.dependent&&e.curve("graphic",r[0][0]).some(Number.isFinite),d=1===e.selected.length,p=s?V(r):24,c=q(e,t,"Survival",{left:Math.max(58,p+16),right:p,below:s?22+16*r.length:0});for(let[t,i]of r)c.add(d&&c.band(a,e.observed("least",t),e.observed("most",t),"bounds"),r.length<=5&&c.band(a,e.curve("lower",t),e.curve("upper",t),"band",i),l&&c.steps(a,e.observed("kaplan_meier",t),"observed"),o&&c.steps(a,e.curve("graphic",t),"thin",i),e.dependent&&s&&c.line(a,e.curve("fitted",t,n),"independent",i),c.line(a,e.curve("fitted",t),s?"fitted":"thin",i));if(s){let n=r.map(([t,a])=>({name:t.name,colour:a,y:c.y(e.curve("fitted",t).at(-1))}));c.add(B(t-p,n,c.y(0)),H(0,284,"At risk (time ≥ tick)","muted small"),r.map(([e,t],n)=>[H(0,301+16*n,e.name,"tinted small",{color:t}),c.ticks.map(t=>H(c.x(a[t]),301+16*n,k(e.at_risk[i.indexOf(t)]),"small middle"))]))}let u=d?r[0][1]:"var(--ink)",h=P([s&&["line fitted","Fitted",u],!s&&["line fitted","Leaf with the longest restricted mean",J(0)],!s&&["line fitted","with the shortest",J(1)],r.length<=5&&["area band","95% band",u],e.dependent&&s&&["line independent","Fitted at tau 0",u],o&&["line thin","Copula-graphic",u],l&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],d&&["area bounds","Bounds under any dependence"]]);return[c.root,h]}var Q=["Check of fit","Competing splits","Importance","Effects"],X=(e,t)=>o("b",{class:"name",style:`color:${t}`},e.name);function G({scene:e}){return[["n",e=>k(e.n)],["Events",e=>k(e.events)],["Dropouts",e=>k(e.dropouts)],...e.reported.map((t,a)=>[`Survival at ${$(e.times[t])}`,(e,t)=>(([e,t,a])=>[M(e),Number.isFinite(t)&&o("span",{class:"muted"},` (${M(t)}–${M(a)})`)])(t.survival[a])]),["Median",(e,t)=>S(t.median)],[`Restricted mean to ${k(e.horizon)}`,(e,t)=>k(t.mean)]]}function ee(e,t,a){let n=e>=760?Math.min(e-370,680):e;return o("div",{class:"beside"},o("div",{style:`width:${n}px`},t(n)),o("div",{class:"aside"},a))}function et(e,t,a){let n=0,i=e=>a(j(e,0,t.length-1)),r=o("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let e=E(t,r.valueAsNumber);r.value=t[e],i(n=e)},onkeydown(e){let a={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[e.key];a&&(e.preventDefault(),i(n=j(n+a,0,t.length-1)))}}),[l,s,c]=[o("div",{class:"heading"}),d("svg",{height:66,"aria-hidden":"true"}),o("div",{class:"note"})],u=o("div",{class:"track"},s,r);return{element:o("div",{class:"slider"},l,u,c),scale:()=>z([t[0],t.at(-1)],[8,u.clientWidth-8]),show(a,i,d){[n,r.value]=[a,t[a]],r.setAttribute("aria-valuetext",i),p(l,o("span",{},e," ",o("output",{},i)),d.tools),p(s,d.drawing),p(c,d.foot)}}}var ea=(e,t)=>t.map(t=>[W(e(t),40,e(t),46,"axis"),H(e(t),62,$(t),"muted small middle")]),en=(e,t,a)=>{let n=_(e,z([0,1],[40,6]));return[n.band(t,t.map(()=>0),a,"band","var(--hue-0)"),n.line(t,a,"thin","var(--hue-0)")]},ei=(e,t,a)=>o("span",{class:"key"},o("b",{style:`color:${t}`},e),` ${a}`);function er(e,t,[a,n,i,r]){let{times:l,independent:s}=e.scene,o=_(z([0,l.at(-1)],[a,i]),z([0,1],[r,n])),d=e.colour(t);return[[n,(n+r)/2].map(e=>W(a,e,i,e,"grid")),W(a,r,i,r,"axis"),o.band(l,e.curve("lower",t),e.curve("upper",t),"band",d),e.dependent&&o.line(l,e.curve("fitted",t,s),"independent"),o.line(l,e.curve("fitted",t),"fitted",d)]}function el(e,{node:t,folded:a}){let n=e.below(t).filter(t=>e.leaves.includes(t)).length;return{title:a?`${t.name} \xb7 ${n} leaves`:t.name,size:`n = ${k(t.n)}, ${A(t.events,"event")}`,middle:`median ${S(e.numbers(t).median)}`}}var es=(e,t,a,n,i)=>d("rect",{x:e,y:t,width:a,height:n,rx:i,class:"box"}),eo=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],ed=e=>eo[j(Math.floor(10*e),0,9)],ep=(e,...t)=>o("figure",{},o("figcaption",{},e),t),ec=e=>[e[0],e.at(-1)],eu=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
:host {
  display: block;
  min-width: 0;
  --ink: var(--copsurvtree-ink, var(--jp-ui-font-color0, #1b1f24));
  --paper: var(--copsurvtree-paper, var(--jp-layout-color0, #fff));
  --muted: color-mix(in srgb, var(--ink) 62%, var(--paper));
  --edge: color-mix(in srgb, var(--ink) 36%, var(--paper));
  --faint: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --wash: color-mix(in srgb, var(--ink) 3.5%, var(--paper));
  /* After Okabe and Ito, drawn towards the ink for contrast. */
  --hue-0: color-mix(in srgb, #0a84d0 85%, var(--ink));
  --hue-1: color-mix(in srgb, #e86400 88%, var(--ink));
  --hue-2: color-mix(in srgb, #009e73 88%, var(--ink));
  --hue-3: color-mix(in srgb, #d672aa 85%, var(--ink));
  --hue-4: color-mix(in srgb, #e69f00 80%, var(--ink));
  --hue-5: color-mix(in srgb, #56b4e9 80%, var(--ink));
  --hue-6: color-mix(in srgb, #7460e0 85%, var(--ink));
  --lit: color-mix(in srgb, #f0b400 22%, var(--paper));
}
* {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
.frame {
  font:
    13px/1.45 system-ui,
    sans-serif;
  color: var(--ink);
  background: var(--paper);
  text-align: left;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
:focus-visible {
  outline: 2px solid var(--hue-0);
  outline-offset: 1px;
}
p {
  margin: 6px 0;
}
.muted,
.note {
  color: var(--muted);
}
.note {
  font-size: 12px;
}
.stale {
  opacity: 0.4;
  pointer-events: none;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 12px;
}
h2 {
  margin: 0;
  font-size: 16px;
  font-weight: 600;
}
header button,
.last {
  margin-left: auto;
}
.status,
.error {
  padding: 5px 10px;
  border-left: 3px solid var(--hue-0);
  background: var(--wash);
}
.status.supposed {
  border-color: var(--hue-4);
}
.error {
  border-color: var(--hue-1);
  background: color-mix(in srgb, var(--hue-1) 12%, var(--paper));
  white-space: pre-wrap;
}
.busy {
  display: flex;
  align-items: center;
  gap: 10px;
}
summary {
  cursor: pointer;
  width: fit-content;
}
.verdict {
  color: var(--muted);
}
.verdict p {
  margin-left: 14px;
  max-width: 90ch;
}
.code {
  display: flex;
  align-items: start;
  gap: 8px;
  margin: 6px 0;
  padding: 8px 10px;
  background: var(--wash);
  border-radius: 6px;
}
pre {
  flex: 1;
  margin: 0;
  font-size: 12px;
  white-space: pre-wrap;
}

button,
select,
input[type="number"],
::file-selector-button {
  height: 25px;
  padding: 0 9px;
  font: inherit;
  font-size: 12px;
  color: var(--ink);
  background: var(--paper);
  border: 1px solid var(--edge);
  border-radius: 5px;
  white-space: nowrap;
}
select {
  padding: 0 4px;
  max-width: 240px;
}
input,
progress {
  accent-color: var(--hue-0);
  font: inherit;
  color: inherit;
}
input[type="number"] {
  width: 110px;
}
button,
::file-selector-button {
  cursor: pointer;
}
button:hover {
  background: var(--faint);
}
button:disabled {
  opacity: 0.5;
  cursor: default;
}
button.primary,
.tools button[aria-pressed="true"] {
  color: var(--paper);
  background: var(--hue-0);
  border-color: var(--hue-0);
}
.fields {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 6px 12px;
  margin: 8px 0;
}
.field {
  display: flex;
  flex-direction: column;
}
.field span {
  max-width: 220px;
  overflow: hidden;
  font-size: 12px;
  color: var(--muted);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.form {
  margin-bottom: 10px;
  padding: 8px 12px;
  border: 1px solid var(--faint);
  border-radius: 8px;
}
.form summary,
.patient summary {
  font-weight: 600;
}
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 6px;
  max-height: 180px;
  margin: 8px 0;
  padding: 2px 0;
  overflow: auto;
  border: 0;
}
legend {
  padding: 0;
  font-size: 12px;
  color: var(--muted);
}
.tick {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 2px 9px 2px 4px;
  background: var(--wash);
  border: 1px solid var(--faint);
  border-radius: 5px;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
  margin: 10px 0;
}
.slider {
  flex: 1 1 200px;
  min-width: 0;
}
.slider:first-child {
  flex: 2.2 1 380px;
}
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
  min-height: 25px;
}
.heading > span {
  margin-right: auto;
}
output {
  font-weight: 700;
}
.key {
  display: inline-block;
  margin-right: 12px;
}
.track {
  position: relative;
  height: 66px;
}
.plain .track {
  margin: -26px 0 10px;
}
.track svg {
  width: 100%;
  overflow: visible;
}
.track input {
  position: absolute;
  top: 28px;
  left: 0;
  width: 100%;
  height: 24px;
  margin: 0;
  appearance: none;
  cursor: pointer;
  background: linear-gradient(var(--edge), var(--edge)) center / calc(100% - 16px) 3px no-repeat;
  border-radius: 12px;
}
.track input::-webkit-slider-thumb {
  width: 16px;
  height: 16px;
  appearance: none;
  background: var(--hue-0);
  border: 2px solid var(--paper);
  border-radius: 50%;
  box-shadow: 0 0 0 1px var(--hue-0);
}
.track input::-moz-range-thumb {
  width: 12px;
  height: 12px;
  background: var(--hue-0);
  border: 2px solid var(--paper);
  border-radius: 50%;
}
.unset input {
  opacity: 0.35;
}
.track input:focus-visible {
  outline: none;
}
.track input:focus-visible::-webkit-slider-thumb {
  box-shadow: 0 0 0 3px var(--ink);
}
.track input:focus-visible::-moz-range-thumb {
  box-shadow: 0 0 0 3px var(--ink);
}
.tipping {
  fill: var(--hue-1);
}

.tree {
  background: var(--wash);
  border: 1px solid var(--faint);
  border-radius: 8px;
}
.viewport {
  max-height: 540px;
  overflow: auto;
  user-select: none;
  scrollbar-color: var(--edge) transparent;
}
.viewport svg {
  margin: auto;
  cursor: grab;
}
.tools {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 5px 10px;
  border-top: 1px solid var(--faint);
}
.tools .note {
  margin-right: auto;
}
.edge {
  fill: none;
  stroke: var(--edge);
  stroke-width: 1.3;
}
.edge.lit {
  stroke: var(--hue-4);
  stroke-width: 4;
}
.gap {
  stroke: var(--wash);
  stroke-width: 6;
}
.node,
.toggle {
  cursor: pointer;
  outline: none;
}
.box,
.toggle circle {
  fill: var(--paper);
  stroke: var(--edge);
}
.toggle path {
  stroke: var(--muted);
  stroke-width: 1.3;
}
.node:hover .box,
.toggle:hover circle {
  stroke: var(--ink);
}
.node.lit .box {
  fill: var(--lit);
  stroke: var(--hue-4);
  stroke-width: 2;
}
.node[aria-pressed="true"] .box {
  stroke: var(--ink);
  stroke-width: 2.5;
}
.node:focus-visible .box {
  stroke: var(--hue-0);
  stroke-width: 3;
  stroke-dasharray: 5 2;
}
.patient {
  margin: 8px 0;
}

.tabs {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  margin: 8px 0 10px;
  border-bottom: 1px solid var(--faint);
}
.tabs button[aria-pressed] {
  height: 31px;
  font-size: 13px;
  color: var(--muted);
  border: 0;
  border-bottom: 2px solid transparent;
  border-radius: 0;
}
.tabs button[aria-pressed="true"] {
  color: var(--ink);
  font-weight: 600;
  border-color: var(--hue-0);
}
.beside,
.panels {
  display: flex;
  flex-wrap: wrap;
}
.beside {
  gap: 8px 20px;
}
.aside {
  flex: 1 1 300px;
  min-width: 0;
}
.effects {
  align-items: end;
}
figure {
  margin: 6px 0;
}
figcaption {
  width: 0;
  min-width: calc(100% - 16px);
  font-weight: 600;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 14px;
  margin: 6px 0;
  padding: 0;
  font-size: 12px;
  color: var(--muted);
  list-style: none;
}
.legend li {
  display: flex;
  align-items: center;
  gap: 5px;
}
.tipping-points {
  margin: 6px 0;
  padding-left: 16px;
}
.name {
  white-space: nowrap;
}
.wide {
  max-height: 420px;
  margin: 6px 0;
  overflow: auto;
  scrollbar-color: var(--edge) transparent;
}
table {
  width: 100%;
  font-size: 12px;
  border-collapse: collapse;
  overflow-wrap: normal;
}
th,
td {
  padding: 4px 7px;
  text-align: right;
  vertical-align: top;
  border-bottom: 1px solid var(--faint);
}
td {
  white-space: nowrap;
}
th {
  position: sticky;
  top: 0;
  font-weight: 600;
  color: var(--muted);
  vertical-align: bottom;
  background: var(--paper);
}
tr > :first-child,
.leaves tr > :nth-child(2),
.splits tr > :nth-child(even) {
  text-align: left;
}
.leaves td:nth-child(2),
.splits td:nth-child(even) {
  min-width: 170px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.facts td:first-child {
  white-space: normal;
}
.splits th:first-child {
  white-space: nowrap;
}
.splits {
  max-width: 860px;
}
.leaves tbody tr {
  cursor: pointer;
}
.leaves tbody tr:hover {
  background: var(--wash);
}
tr.lit {
  background: var(--lit);
}

svg {
  display: block;
  flex: none;
}
text {
  font-size: 12px;
  fill: var(--ink);
}
text.muted {
  fill: var(--muted);
}
.tinted,
text.tinted {
  fill: currentColor;
}
text.small {
  font-size: 11px;
}
text.tiny {
  font-size: 9.5px;
}
.strong {
  font-weight: 600;
}
.middle {
  text-anchor: middle;
}
.end {
  text-anchor: end;
}
.grid {
  stroke: var(--faint);
  stroke-width: 0.7;
}
.axis {
  stroke: var(--edge);
}
.line {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linejoin: round;
}
.thin {
  stroke-width: 1.1;
}
.dashed {
  stroke-dasharray: 6 3;
}
.independent {
  stroke-width: 1.1;
  stroke-dasharray: 4 3;
  opacity: 0.75;
}
.observed {
  stroke: var(--muted);
  stroke-width: 1.1;
}
.area {
  fill: currentColor;
  opacity: 0.16;
}
.area.bounds {
  fill: var(--ink);
  opacity: 0.07;
}
.bar {
  stroke: currentColor;
  stroke-width: 12;
}
.dots {
  fill: none;
  stroke: var(--hue-0);
  stroke-width: 5;
  stroke-linecap: round;
  opacity: 0.6;
}
.dots.censored {
  stroke: var(--muted);
  stroke-width: 3.5;
}
.dots.failed {
  stroke: var(--hue-1);
  stroke-width: 1.3;
  opacity: 0.85;
}

@media print {
  button,
  .tools,
  .patient:not([open]) {
    display: none;
  }
  .viewport,
  .wide {
    max-height: none;
  }
  .viewport svg {
    max-width: 100%;
    height: auto;
  }
}
`,eh={groups:function(e,t,a){let n=o("p",{class:"status",role:"status"}),i=o("details",{class:"verdict"},o("summary",{},e.verdict),o("p",{},e.reason)),r=function(e,t){let{taus:a,profile:n}=e,i=et("Kendall's tau",a,e=>t.set({tau:a[e]})),r=[a[0],a.at(-1)],l=[...n.tau.keys()].filter(e=>n.tau[e]>=r[0]&&n.tau[e]<=r[1]);return{element:i.element,update:function(t,a){let s=i.scale(),o=new Set(t.tipping.map(({tau:e})=>Math.round(s(e)))),p=o.size>30,c=[en(s,l.map(e=>n.tau[e]),l.map(e=>n.likelihood[e])),ea(s,D(r,j(s(r[1])/60,3,8))),W(s(0),4,s(0),40,"line independent"),[...o].map(e=>d("path",{d:`M${e},36${p?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],u=[ei("┆","var(--muted)","independence"),ei("◢","var(--hue-0)",n.caption),o.size>0&&ei(p?"|":"▼","var(--hue-1)","a contrast tips over")],h=void 0===t.tau;i.element.classList.toggle("unset",h),i.show(h?e.independent:t.frame,h?"as fitted":M(t.tau),{drawing:c,foot:u,tools:a})}}}(e,a),l=e.steps.length>1&&function(e,t){let{steps:a}=e,n=[...a.keys()],i=et("Pruning",n,e=>t.set({step:a[e].step})),r=a.map(({score:e})=>e??0/0),l=r.filter(Number.isFinite),s=z([Math.min(...l),Math.max(...l)],[.05,1]);return{element:i.element,update:function(t){let o=i.scale(),d=a.findIndex(({step:t})=>t===e.step),p=Math.ceil(a.length/Math.max(o(n.at(-1))/34,1)),c=[en(o,n,r.map(s)),n.filter(e=>e%p==0).map(e=>ea(()=>o(e),[a[e].leaves.length])),W(o(d),4,o(d),40,"line independent")],u=[ei("┆","var(--muted)","as fitted"),l.length>1&&ei("◢","var(--hue-0)",`${e.score}: ${k(t.step.score)}`)];i.show(a.indexOf(t.step),A(t.leaves.length,"leaf","leaves"),{drawing:c,foot:u})}}}(e,a),s=e.single?null:function(e){let[t,a,n,i,r]=[null,!1,null,null,null],l=o("div",{class:"viewport"}),s=o("div",{class:"tools"});l.addEventListener("pointerdown",e=>{if("mouse"!==e.pointerType||e.target===l||e.target.closest(".node, .toggle"))return;let[t,a]=[l.scrollLeft+e.clientX,l.scrollTop+e.clientY];l.setPointerCapture(e.pointerId),l.onpointermove=({clientX:e,clientY:n})=>l.scrollTo(t-e,a-n),l.onlostpointercapture=()=>l.onpointermove=null});let u=()=>Math.min(1,(l.clientWidth-2)/r.width),h=()=>t??(u()>=.75?u():.85);function m(e){let a=j(e,.1,2.5)/h(),[n,r]=[l.clientWidth/2,l.clientHeight/2],[s,o]=[(l.scrollLeft+n)*a-n,(l.scrollTop+r)*a-r];t=h()*a,v(i),l.scrollTo(s,o)}function f({id:t},r){let l=i.selected.map(e=>e.id),s=l.filter(e=>e!==t),o=a||r.shiftKey||r.ctrlKey||r.metaKey;n=t,s.length<l.length&&(o||!s.length)?e.set({selected:s}):e.set({selected:o?[...s.slice(0,1),t]:[t]})}function g({id:t},a){e.set({collapsed:[...i.state.collapsed.filter(e=>e!==t),...a?[t]:[]]})}function v(t){var x;let b,y,w=(b=[],y=0,(x=i=t).roots.forEach(e=>(function e(t,a,n){let i={node:t,depth:a,parent:n};return b.push(i),i.folded=x.state.collapsed.includes(t.id)&&x.children(t).length>0,i.children=i.folded?[]:x.children(t).map(t=>e(t,a+1,i)),i.tip=!i.children.length,i.along=i.tip?y++:(i.children[0].along+i.children[1].along)/2,i})(e,0,null)),{places:b,tips:y,depth:Math.max(...b.map(({depth:e})=>e))}),{places:k,tips:S}=w,A=l.clientWidth-2;r=(.85*S*148<=A||!w.depth?function(e,{places:t,tips:a,depth:n},i){let r=j((i-10)/a-10,138,210),{times:l,ticks:s}=e.scene,[o,d]=[l[s.at(-1)],r/2];for(let a of t){let{node:t,tip:n,parent:i}=a,l=(n?1:2)*(r+10)-12;a.x=10+d+a.along*(r+10),a.name=n?[]:O(e.scene.columns[t.column].name,(l-70)/1.14,3),a.branch=i?O(t.branch,l,4):[]}let p=(e,a)=>14*Math.max(...t.map(t=>t.depth===e?t[a].length-1:0),0),c=[],u=24;for(let e=0;e<n;e++){let a=p(e,"name")/2;for(let n of t)n.depth===e&&(n.y=u+a);c.push(u+2*a+21),u+=2*a+76+p(e+1,"branch")}let h=n?u-2:10;for(let e of t)e.tip&&(e.y=h);return{width:10+a*(r+10),height:h+142+10,toggle:e=>e.tip?[d-13,14]:[0,c[e.depth]-e.y],edge({x:e,y:t,parent:a,branch:n}){let[i,r]=[c[a.depth],Math.sign(e-a.x)],[l,s]=[i+13,i+15+14*n.length];return{d:`M${a.x},${a.y}V${i}H${e-8*r}Q${e},${i} ${e},${i+8}V${t}`,labels:[W(e,l,e,s,"gap"),I(e,(l+s)/2,n,"small middle")]}},body(t){let{node:a,name:n}=t;if(!t.tip){let e=Math.max(1.14*Math.max(...n.map(C))/2+12,26),t=6+14*n.length/2;return[es(-e,-t,2*e,2*t,13),I(0,0,n,"middle strong"),H(e+4,8-t,a.id,"muted small")]}let{title:i,size:s,middle:p}=el(e,t),c=[30-d,46,d-12,108];return[es(-d,0,r,142,6),H(10-d,18,L(i,r-34),"strong tinted",{color:e.colour(a)}),H(10-d,34,L(s,r),"muted small"),er(e,a,c),[1,.5,0].map(e=>H(c[0]-4,111-62*e,e,"muted tiny end")),[0,o].map(e=>H(z([0,l.at(-1)],[c[0],c[2]])(e)+8*!!e,119,$(e),`muted tiny ${e?"end":"middle"}`)),H(10-d,134,p,"small")]}}}:function(e,{places:t,tips:a,depth:n},i){let r=j((i-344-50)/Math.max(n,1)-44,122,320),l=({node:t,parent:a})=>[e.scene.columns[a.node.column].name,t.branch],s=[24];for(let e=1;e<=n;e++){let a=t.filter(t=>t.depth===e).flatMap(l).map(C);s.push(s.at(-1)+j(Math.max(...a),24,r)+21+23)}let o=s.at(-1)+344<=i/.75,d=j(i-s.at(-1)-344-10,0,90),p=344+d;for(let e of t)e.x=e.tip?s[o?n:e.depth]-13:s[e.depth],e.y=30+44*e.along;let c=$(e.scene.times[e.scene.reported[0]]);return{width:s.at(-1)+p,height:20+44*a,toggle:e=>e.tip?[p-12,-8]:[21,0],edge(e){let{x:t,y:a,parent:n}=e,[i,r]=[n.x+21,Math.sign(a-n.y)],[s,o]=l(e).map(a=>L(a,(e.tip?t+13:t)-i-16));return{d:`M${n.x},${n.y}H${i}V${a-8*r}Q${i},${a} ${i+8},${a}H${t}`,labels:[H(i+9,a-5,s,"small"),H(i+9,a+13,o,"small muted")]}},body(t){let{node:a}=t;if(!t.tip)return[es(-13,-10,26,20,10),H(0,4,a.id,"middle small")];let{title:n,size:i,middle:r}=el(e,t),l=M(e.numbers(a).survival[0][0]);return[es(0,-20,p,40,5),er(e,a,[7,-15,80+d,15]),H(88+d,-3,n,"strong tinted",{color:e.colour(a)}),H(88+d,12,i,"muted small"),!t.folded&&H(p-8,-3,`S(${c}) = ${l}`,"small end"),H(p-8,12,r,"muted small end")]}}})(i,w,A),k.some(({node:e})=>e.id===n)||(n=k[0].node.id);let E=k.filter(({parent:e})=>e).map(e=>({node:e.node,...r.edge(e)}));E.sort((e,t)=>{let a,n;return a=e.node,i.path.includes(a)-(n=t.node,i.path.includes(n))}),p(l,d("svg",{width:r.width*h(),height:r.height*h(),viewBox:`0 0 ${r.width} ${r.height}`},E.map(({node:e,d:t})=>d("path",{d:t,class:i.path.includes(e)?"edge lit":"edge"})),E.map(({node:e,labels:t})=>d("g",{},d("title",{},e.condition),t)),k.map(t=>(function(t,a){let{node:s,x:o,y:p}=t,c={class:`node${i.path.includes(s)?" lit":""}`,transform:`translate(${o},${p})`,role:"button",tabindex:s.id===n?0:-1,"aria-label":`${s.name}: ${s.rule}`,"aria-pressed":String(i.selected.includes(s)),"data-node":s.id,"data-key":`node ${s.id}`,onclick:e=>f(s,e),onkeydown:i=>(function(t,a,i){let r={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[t.key];if(r)n=(i[i.indexOf(a)+r]??a).node.id,l.querySelector(`[data-node="${n}"]`).focus();else if("Enter"===t.key||" "===t.key)f(a.node,t);else if("-"===t.key||"+"===t.key)g(a.node,"-"===t.key);else{if("Escape"!==t.key)return;e.set({selected:[]})}t.preventDefault()})(i,t,a)},[u,h]=r.toggle(t),m={class:"toggle",transform:`translate(${o+u},${p+h})`,"data-fold":s.id};return[d("g",c,d("title",{},c["aria-label"]),r.body(t)),i.children(s).length>0&&d("g",{...m,onclick:()=>g(s,!t.folded)},d("title",{},t.folded?"Expand":"Collapse"),d("circle",{r:6.5}),d("path",{d:t.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]})(t,k)))),p(s,function({scene:e,step:t,present:a,dependent:n}){let i=e.importance?"Subjects by out-of-bag risk. Click a group":"Click a node",r=t.step===e.step?"The tree has no split.":"Pruned to the root.";return o("span",{class:"note"},a.length>1?`${i} for details; shift-click a second to compare.`:r,n&&" Dashed: under independence.")}(i),i.present.length>1&&[c("Compare",()=>{a=!a,v(i)},{"aria-pressed":String(a),title:"Each click then adds a second node"}),c("−",()=>m(h()/1.25),{"aria-label":"Zoom out"}),c("+",()=>m(1.25*h()),{"aria-label":"Zoom in"}),c("Fit",()=>m(Math.min(u(),520/r.height)),{title:"Show the whole tree"})])}return l.addEventListener("wheel",e=>{(e.ctrlKey||e.metaKey)&&(e.preventDefault(),m(h()*Math.exp(-j(e.deltaY,-40,40)/250)))}),{element:o("section",{class:"tree","aria-label":"Groups"},l,s),update:v,reveal:function({id:e}){let t=l.querySelector(`[data-node="${e}"]`)?.getBoundingClientRect(),a=l.getBoundingClientRect();!t||t.top>=a.top&&t.bottom<=a.bottom&&t.left>=a.left&&t.right<=a.right||l.scrollBy(t.x-a.x+(t.width-a.width)/2,t.y-a.y+(t.height-a.height)/2)}}}(a),[v,x]=[function(e){let[t,a]=[o("div",{class:"fields"}),o("p",{role:"status",class:"outcome"})],n=o("details",{class:"patient"},o("summary",{},"Follow one patient"),t,a),[i,r]=["",null];function l(t,a){let n=Object.entries(e.get().patient).filter(([e])=>e!==t),i=Object.fromEntries(null==a?n:[...n,[t,a]]);r=JSON.stringify(i),e.set({patient:i})}return{element:n,update:function(s){let{scene:d,state:m,path:f}=s,g=[...new Set(s.present.filter(e=>s.children(e).length).map(({column:e})=>e))];n.hidden=!g.length,(i!==String(g)||r!==JSON.stringify(m.patient))&&([i,r]=[String(g),JSON.stringify(m.patient)],p(t,g.map(e=>(function({name:e,kind:t,levels:a},n){let i=Object.hasOwn(n,e)?n[e]:null,r={"data-key":`value ${e}`};return"numeric"!==t?u(e,h([[null,"missing"],...a.map(e=>[e,e])],i,t=>l(e,t),r)):u(e,o("input",{type:"number",step:"any",placeholder:"missing",value:i,oninput:({target:t})=>l(e,Number.isFinite(t.valueAsNumber)?t.valueAsNumber:null),...r}))})(d.columns[e],m.patient)),c("Clear",()=>e.set({patient:{}}))),n.open||=f.length>0);let v=f.at(-1),x=v&&s.numbers(v).survival.map(([e],t)=>`${M(e)} at ${$(d.times[d.reported[t]])}`);p(a,v?[o("b",{},v.name),`: ${v.rule}. Survival ${x.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}}}(a),function(e){let[t,a]=[o("div",{class:"tabs"}),o("div",{class:"detail-body"})],[n,i]=["Survival",0];return{element:o("section",{class:"detail","aria-label":"Details"},t,a),update:function r(l){let s=a.clientWidth,u=e=>{i=e,r(l)},v={Survival:()=>{let t,a,n,i,r;return l.selected.length?ee(s,e=>Y(l,e),(a=(t=Z(l)).map(([e,t])=>[X(e,t),e,l.numbers(e)]),1===t.length&&l.dependent&&a.push(["At tau 0",t[0][0],l.numbers(t[0][0],l.scene.independent)]),n=G(l).map(([e,t])=>f([e,...a.map(([,e,a])=>t(e,a))])),[t.map(([e,t])=>o("p",{class:"rule"},X(e,t),": ",e.rule)),m(["",...a.map(([e])=>e)],n,{class:"facts"})])):[Y(l,Math.min(s,960)),(i=G(l),r=l.leaves.map(t=>{let a=l.numbers(t);return f([X(t,l.colour(t)),t.rule,...i.map(([,e])=>e(t,a))],{class:l.path.includes(t)&&"lit",onclick:()=>e.set({selected:[t.id]})})}),m(["","Rule",...i.map(([e])=>e)],r,{class:"leaves"}))]},"Across tau":()=>ee(s,e=>(function(e,t,a,n){let{taus:i,times:r,reported:l,horizon:s}=e.scene,o=[...l.map((e,t)=>[`Survival at ${$(r[e])}`,e=>e.survival[t],[0,1]]),[`Restricted mean to ${k(s)}`,({mean:e})=>[e],[0,s]],["Median",({median:e})=>[e<=r.at(-1)?e:0/0],[0,r.at(-1)]]],[p,c,u]=o[a],m=Z(e),f=m.length<=12,g=f?V(m):24,v=U({width:t,height:270,xRange:[i[0],i.at(-1)],yRange:u,xLabel:e.scene.tau_axis,yLabel:p,right:g}),[x,b]=[v.y(u[1]),v.y(0)];v.add(W(v.x(0),x,v.x(0),b,"line independent"));let y=m.map(([t,a])=>{let n=i.map((a,n)=>c(e.numbers(t,n))),r=e=>n.map(t=>t[e]),l=t=>r(t).map((t,a)=>a===e.scene.fitted?0/0:t),s=n[e.frame]?.[0];return v.add(m.length<=5&&v.band(i,l(1),l(2),"band",a),v.line(i,r(0),f?"fitted":"thin",a),Number.isFinite(s)&&d("circle",{cx:v.x(e.tau),cy:v.y(s),r:f?4:2,class:"tinted",color:a})),{name:t.name,colour:a,y:v.y(n.at(-1)[0])}});return v.add(f&&B(t-g,y,b)),[h(o.map(([e],t)=>[t,e]),a,n,{"aria-label":"Measure","data-key":"measure"}),v.root]})(l,e,i,u),function(e){let t=({tau:t})=>Math.abs(t-(e.tau??0)),a=[...e.tipping].sort((e,a)=>t(e)-t(a));if(e.leaves.length<2)return null;if(!a.length)return g("No contrast tips over within this range of tau.");let n=a.slice(0,6).map(({tau:e,change:t,pair:[a,n]})=>o("li",{},o("b",{},`Tau ${M(e)}. `),`${a.name} against ${n.name}: ${t}.`));return[g("Tipping points, by the restricted mean:"),o("ul",{class:"tipping-points"},n),a.length>6&&g(`And ${a.length-6} more.`)]}(l)),"Check of fit":()=>(function(e,t){let{times:a}=e.scene,n=e.selected.length?e.selected:e.leaves.slice(0,6),i=Math.min(n.length,Math.max(Math.floor(t/290),1)),r=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],l=n.map(l=>{let s=q(e,Math.min(Math.floor(t/i)-4,620),"Cumulative incidence",{height:n.length>2?190:250});for(let[t,,n]of r)s.add(s.steps(a,e.observed(`observed_${t}`,l),"thin",n),s.line(a,e.observed(`fitted_${t}`,l),"fitted dashed",n));return o("figure",{},o("figcaption",{},l.name),s.root)});return[o("div",{class:"panels"},l),P(r.flatMap(([,e,t])=>[["line thin",`${e}, observed`,t],["line fitted dashed",`${e}, as fitted`,t]])),g("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]})(l,s),"Competing splits":l.scene.nodes[0].splits.length&&(()=>{let e;return[(e=l.present.filter(e=>l.children(e).length),!l.selected.length&&e.length?m(["","Split","Statistic","Closest rival","Statistic"],e.map(e=>f((({name:e,splits:[t,a]})=>[e,t.text,k(t.statistic),a?.text??"–",k(a?.statistic)])(e))),{class:"splits"}):l.selected.map(t=>{if(!t.splits.length)return g(`${t.name} has no split: it is too small, or none had enough evidence.`);let a=t.splits.map(({text:a,statistic:n},i)=>f([i+1,a,k(n),i?"":e.includes(t)?"made":"pruned"]));return m([t.name,"Split, then rival covariates","Statistic",""],a,{class:"splits"})})),g("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]}),Importance:l.scene.importance&&(()=>(function({scene:{importance:e}},t){let a=t>=640?Math.floor(t/2)-4:t;return[o("div",{class:"panels"},e.charts.map(({items:e,caption:t})=>K(e,a,t,{bars:!0}))),g(e.note)]})(l,s)),Effects:l.scene.effects&&(()=>(function({scene:{effects:e}},t){let a=Math.floor(t/Math.max(Math.floor(t/290),1))-4,n=e.panels.flatMap(({survival:e})=>e),i=[Math.max(Math.min(...n)-.03,0),Math.min(Math.max(...n)+.03,1)],r=e.panels.map(t=>o("figure",{},o("figcaption",{},t.name),function({name:t,values:n,survival:r}){if("string"==typeof n[0])return K(n.map((e,t)=>({name:e,value:r[t]})),a,e.caption,{span:i,height:200});let l=.04*(n.at(-1)-n[0]||1),s=U({width:a,height:200,xRange:[n[0]-l,n.at(-1)+l],yRange:i,xLabel:"",yLabel:e.caption,description:`${e.caption} against ${t}`});return s.add(s.line(n,r,"fitted","var(--hue-0)"),d("g",{color:"var(--hue-0)"},n.map((e,t)=>d("circle",{cx:s.x(e),cy:s.y(r[t]),r:2.5,class:"tinted"})))),s.root}(t)));return[o("div",{class:"panels effects"},r),g("Partial dependence: mean survival if every subject had that value.")]})(l,s))};p(t,Object.keys(v).filter(e=>v[e]).map(e=>c(e,()=>{n=e,r(l)},{"aria-pressed":String(e===n)})),l.selected.length>0&&l.present.length>1&&c("Show all",()=>e.set({selected:[]}),{class:"last"}));let x=Q.includes(n),b=l.scene.labels[x?l.scene.fitted:l.frame];p(a,v[n](),g(`${b}. `,x?"This tab shows the fit, whatever the slider says.":(({scene:e,frame:t},a)=>e.columns.length>0&&(t===e.fitted&&"Survival"===a?"These intervals allow for the choice of splits.":"These intervals take the splits as given."))(l,n)))}}}(a)],b,y=o("div",{class:"controls"},r.element,l&&l.element);return{element:o("div",{},n,i,y,s?.element,v.element,x.element),update:function(){let i=function(e,t,a){let n=new Map(e.nodes.map((e,t)=>[e.id,{...e,row:t}])),i=e.steps.find(({step:t})=>t===(a.step??e.step))??e.steps[0],r=i.leaves.map(e=>n.get(e)),l=new Set(i.leaves),s=e=>l.has(e.id)?[]:e.children.map(e=>n.get(e)),o=e=>[e,...s(e).flatMap(o)],d=e.roots.map(e=>n.get(e)),p=d.flatMap(o),c=null==a.tau?e.fitted:E(e.taus,a.tau),u=[];if(e.columns.length&&Object.keys(a.patient).length)for(u.push(d[0]);!l.has(u.at(-1).id);)u.push(n.get(function(e,t,a){let{name:n,kind:i,levels:r}=e.columns[t.column],l=Object.hasOwn(a,n)?a[n]:null,s="numeric"===i?l:r.indexOf(l),o=("numeric"===i?!Number.isFinite(s):s<0)?t.missing_left:"numeric"===i?s<=(t.threshold??1/0):t.levels_left.includes(s);return t.children[+!o]}(e,u.at(-1),a.patient)));function h(a,n=c){let[i,r,...l]=t.numbers(n,a.row);return{median:i,mean:r,survival:e.reported.map((e,t)=>l.slice(3*t,3*t+3))}}let m=new Map(r.map(t=>[t,h(t,e.fitted).mean])),f=[...r].sort((e,t)=>m.get(t)-m.get(e)),g=a.selected.map(e=>n.get(e)).filter(e=>p.includes(e)),v=1===p.length?p:g,x=e.tipping.map(([t,a,...i])=>({tau:t,change:e.changes[a],pair:i.map(e=>n.get(e))})).filter(({pair:e})=>e.every(({id:e})=>l.has(e))&&v.every(t=>e.includes(t)||!l.has(t.id)));return{scene:e,arrays:t,state:a,step:i,frame:c,roots:d,leaves:r,present:p,selected:v,path:u,children:s,below:o,numbers:h,colour:function(e){let t=r.indexOf(e);return t<0?"var(--ink)":r.length<=7?`var(--hue-${t})`:J(f.indexOf(e)/(r.length-1))},tau:e.taus[c],dependent:c!==e.independent,tipping:x,curve:(e,a,n=c)=>t[e](n,a.row),observed:(e,a)=>t[e](a.row)}}(e,t,a.get());for(let t of(p(n,e.labels[i.frame]),n.classList.toggle("supposed",i.frame!==e.fitted),r.update(i,function({frame:t,state:n}){let{copulas:i,regrow:r,restore:l}=n.offers,s={disabled:!!n.busy};return[t!==e.fitted&&c("As fitted",()=>a.set({tau:e.taus[e.fitted]??null})),i&&h(i.map(e=>[e,e[0].toUpperCase()+e.slice(1)]),e.copula,e=>a.set({copula:e}),{"aria-label":"Copula","data-key":"copula"}),r&&c("Regrow at this tau",()=>a.ask("regrow"),s),l&&c("Original tree",()=>a.ask("restore"),s)]}(i)),[l,s,v,x]))t&&t.update(i);let o=i.path.at(-1)??i.selected.at(-1)??i.roots[0],d=!i.path.length&&!i.selected.length;o.id===b||d&&void 0!==b||s?.reveal(o),b=o.id}}},reduction:function(e,t,a){let{times:n,loadings:i,grids:r}=e,l=n.length>0&&et("Time",n,e=>a.set({time:n[e]}));l&&l.element.classList.add("plain");let[s,c]=[o("div",{class:"panels"}),o("div",{class:"panels"})],u=o("p",{class:"status"},e.label);return{element:o("div",{},u,s,l&&l.element,c,e.notes.map(e=>g(e))),update:function(){let u=c.clientWidth,h=Math.floor(u/j(Math.floor(u/380),1,2))-4,m=e.evidence.length>1&&ep("Evidence for each dimension",K(e.evidence.map((e,t)=>({name:`${t} direction${1===t?"":"s"}`,value:e})),h,"Log evidence against no direction",{bars:!0})),f=i.length%2==1;if(p(s,i.map(({name:e,items:t})=>ep(e,K(t,h,"Loading for one standard deviation"))),f&&m),!l)return;let g=E(n,a.get().time??e.time);l.show(g,$(n[g]),{drawing:ea(l.scale(),D(ec(n),6))}),p(c,r.length>0&&function({grids:e,times:t},a,n,i){let[r,l]=e,s=a.surface(n),o=`Survival at ${$(t[n])}`;if(!l){let e=U({width:i,height:300,xRange:ec(r),xLabel:"Direction 1",yLabel:"Survival"});return e.add(e.line(r,s,"fitted","var(--hue-0)")),ep(o,e.root)}let p=U({width:i,height:300,xRange:ec(r),yRange:ec(l),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:o}),[[c,u],[h,m]]=[ec(r).map(p.x),ec(l).map(p.y)],[f,g]=[z([c,u],[0,r.length-1]),z([h,m],[0,l.length-1])],v=new Map(eo.map(e=>[e,""]));for(let e=m;e<h;e+=2){let[t,a]=[c,void 0];for(let n=c;n<=u+1;n++){let i=n<u?ed(function(e,t,a,n){let[i,r]=[Math.floor(a),Math.floor(n)],l=t=>e[t+i]+(a-i)*(e[t+i+1]-e[t+i]);return l(r*t)+(n-r)*(l((r+1)*t)-l(r*t))}(s,r.length,f(n),g(e+1))):void 0;i!==a&&(a&&v.set(a,`${v.get(a)}M${t},${e}H${n}v2H${t}Z`),[t,a]=[n,i])}}let x=e=>262-252*e;return p.add([...v].map(([e,t])=>d("path",{d:t,fill:e,"shape-rendering":"crispEdges"})),eo.map((e,t)=>d("rect",{x:i-52,y:x((t+1)/10),width:12,height:25.2,fill:e})),[0,.2,.4,.6,.8,1].map(e=>H(i-35,x(e)+4,e,"muted small"))),ep(o,p.root)}(e,t,g,h),t.subjects&&function({grids:e,times:t},a,n,i){let[r,l,s,p]=[0,1,2,3].map(e=>a.subjects(e)),c=e.length<2,u=c?[0,Math.max(...s)]:ec(e[1]),h=U({width:i,height:300,xRange:ec(e[0]),yRange:u,xLabel:"Direction 1",yLabel:c?"Time":"Direction 2",description:"Subjects"}),m={followed:"",censored:"",failed:""};r.forEach((e,a)=>{let[i,o]=[h.x(r[a]).toFixed(1),h.y((c?s:l)[a]).toFixed(1)],d=s[a]>t[n]?"followed":p[a]?"failed":"censored";m[d]+="failed"===d?`M${i},${o}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${i},${o}h0`}),h.add(Object.entries(m).map(([e,t])=>d("path",{d:t,class:`dots ${e}`})));let f=(e,t,a)=>o("li",{},o("b",{style:`color:var(${t})`},e),a),g=[f("✕","--hue-1","had the event"),f("●","--hue-0","still followed"),f("●","--muted","censored")];return ep(`Subjects at ${$(t[n])}`,h.root,o("ul",{class:"legend"},g))}(e,t,g,h),function({times:e,profiles:t},a,n,i){let r=U({width:i,height:300,xRange:ec(e),xLabel:"Time",yLabel:"Survival",right:64}),l=t.map((i,l)=>{let[s,o]=[a.profiles(l),J(l/Math.max(t.length-1,1))];return r.add(r.line(e,s,"fitted",o),d("circle",{cx:r.x(e[n]),cy:r.y(s[n]),r:3.5,class:"tinted",color:o})),{name:$(i),colour:o,y:r.y(s.at(-1))}});return r.add(W(r.x(e[n]),r.y(0),r.x(e[n]),r.y(1),"line independent"),B(i-64,l,r.y(0))),ep(t.length>1?"Survival at five values of direction 1":"Survival",r.root)}(e,t,g,h),!f&&m)}}}},em={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},ef={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}};function eg(e,t,a={}){let n;return Object.assign(a,{...em,...ef,...a,scene:t}),function(e,t){let a,n,l,s,d=o("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[m,f,v]=[o("header"),o("div"),o("div",{class:"stage"})],[x,b]=[t.get().table&&function(e){let t=o("div"),a;function n(t,a,n){let i=e.get()[a],r=n.map(({value:t,remark:n})=>o("label",{class:"tick"},o("input",{type:"checkbox",checked:i.includes(t),onchange:({target:n})=>{let i=e.get()[a].filter(e=>e!==t);e.set({[a]:n.checked?[...i,t]:i})},"data-key":`${a} ${t}`}),t,n&&o("span",{class:"muted"},`(${n})`)));return o("fieldset",{},o("legend",{},t),r)}return{element:o("details",{class:"form",open:!0},o("summary",{},"Data and model"),t),update:function(){let i=e.get(),{table:r,time_column:l,status_column:s,event:d,dropout:m,covariates:f,estimator:v,assume:x,busy:b}=i,y=JSON.stringify([r,l,s,d,m,f,v,x,!b]);if(y===a)return;a=y;let w=(t,a,n)=>u(t,h(n,i[a],t=>e.set({[a]:t}),{"data-key":a})),$=[[null,"Choose…"],...r.columns.map(e=>[e,e])],M=r.codes.map(([e,t])=>({value:e,remark:`n = ${k(t)}`})),S=r.columns.filter(e=>e!==l&&e!==s),A=new Map(r.doubts);p(t,o("div",{class:"fields"},u(r.columns.length?"Another file":"Data file",o("input",{type:"file",onchange:({target:t})=>t.files.length&&async function(e,t){for(let a=0;0===a||a<e.size;a+=1048576){let n=await e.slice(a,a+1048576).arrayBuffer();t.ask("upload",{name:e.name,start:a,size:e.size},[n])}}(t.files[0],e)})),g(r.caption)),r.columns.length>0&&[o("div",{class:"fields"},w("Time","time_column",$),w("Status","status_column",$)),M.length>0&&[n("Event","event",M),n("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",M.filter(({value:e})=>!d.includes(e)))],n("Covariates","covariates",S.map(e=>({value:e,remark:A.get(e)}))),o("div",{class:"fields"},w("Model","estimator",N),"reduction"!==v&&w("Kendall's tau","assume",R.some(([e])=>e===x)?R:[...R,[x,String(x)]]),c("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!b}))])}}}(t),(a=o("pre",{tabindex:0}),n=c("Copy",async()=>{getSelection().selectAllChildren(a),await navigator.clipboard?.writeText(a.textContent)}),l=o("div",{class:"code",hidden:!0},a,n),s=c("Code",()=>s.setAttribute("aria-expanded",String(!(l.hidden=!l.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"}),{element:l,toggle:s,listing:a})],y=o("div",{class:"frame"},x?.element,f,m,b.element,v);d.attachShadow({mode:"open"}).append(o("style",{},eu),y),e.append(d);let[w,$,M,S,A]=[null,null,!1,"",0],j=e=>{[$,S]=[null,`This model cannot be drawn: ${e.message}. If it comes from a file, the file is damaged.`],p(v),E()};function E(){let{error:e,warning:a,busy:n,progress:i}=t.get();p(f,(e||S)&&o("p",{class:"error",role:"alert"},e||S),a&&o("p",{class:"status supposed"},a),n&&o("p",{class:"busy",role:"status"},o("progress",{value:i}),n)),v.classList.toggle("stale",!!n)}function T(){let e=t.get();e.scene!==w&&(async function(e){if([w,$,S]=[e,null,""],!w?.kind)return[m,v].forEach(e=>p(e));let a=await async function(e){let t=Object.entries(e).map(async([e,t])=>[e,await async function({dtype:e,shape:t,data:a,unit:n}){let r=t.reduce((e,t)=>e*t,i[e].BYTES_PER_ELEMENT);if(!(r<=0x10000000))throw Error("an array is too large");let l=new i[e](await async function(e,t){let a=new Blob([Uint8Array.from(atob(e),e=>e.charCodeAt(0))]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),n=new Uint8Array(t),i=0;for(let e;!(e=await a.read()).done;i+=e.value.length)n.set(e.value,i);if(i!==t)throw Error("an array is cut short");return n.buffer}(a,r)),s=t.at(-1);return(...e)=>{let a=s*e.reduce((e,a,n)=>e*t[n]+a,0),i=l.subarray(a,a+s);if(!n)return Array.from(i);let r=0;return Array.from(i,e=>(r+=e)<0?0/0:r*n)}}(t)]);return Object.fromEntries(await Promise.all(t))}(e.arrays);w===e&&($=eh[w.kind](w,a,t),p(m,o("h2",{},w.title),o("span",{class:"muted"},w.subtitle),b.toggle),p(v,$.element),x&&(x.element.open=!1),T())})(e.scene).catch(j),x?.update(),E();try{var a;let t;if(!$||!y.clientWidth)return;b.listing.textContent=(a=w,t=a.settings.filter(t=>{let a;return null!=(a=e[t])&&("object"!=typeof a||Object.keys(a).length>0)}).map(t=>`, ${t}=${r(e[t])}`),`import copsurvtree as cst

${e.origin}
cst.explore(model${t.join("")})`),$.update()}catch(e){j(e)}}function F(){M||(M=!0,requestAnimationFrame(()=>{M=!1,T()}))}let C=new ResizeObserver(()=>A!==(A=y.clientWidth)&&F());return C.observe(y),t.listen(F),T(),()=>{C.disconnect(),d.remove()}}(e,{get:()=>a,set:e=>n(Object.assign(a,e)),listen:e=>n=e})}"function"==typeof copsurvtreeReady&&copsurvtreeReady(eg);let ev="application/vnd.copsurvtree+json";class ex extends n.Widget{async renderModel({data:e}){if(e[ev]===this.text)return;this.text=e[ev],this.node.style.cssText+="overflow:auto;padding:12px;box-sizing:border-box";let{scene:t=null,error:a=""}=function(e){let t;try{t=JSON.parse(e)}catch{return{error:"This file is damaged: it is not valid JSON. Save the model again."}}return t?.format==="copsurvtree"&&t.scene?.kind?t.scene.version>1?{error:"A newer copsurvtree saved this file. Upgrade to open it."}:{scene:t.scene}:{error:"This file holds no copsurvtree model."}}(this.text);this.erase?.(),this.erase=eg(this.node,t,{error:a,origin:'model = cst.load("model.copsurv.json")  # this file'})}dispose(){this.erase?.(),super.dispose()}}let eb={id:"copsurvtree:viewer",rank:0,dataType:"string",rendererFactory:{safe:!0,mimeTypes:[ev],createRenderer:()=>new ex},fileTypes:[{name:"copsurvtree",displayName:"copsurvtree model",mimeTypes:[ev],extensions:[".copsurv.json"]}],documentWidgetFactoryOptions:{name:"copsurvtree viewer",primaryFileType:"copsurvtree",fileTypes:["copsurvtree"],defaultFor:["copsurvtree"]}}}}]);