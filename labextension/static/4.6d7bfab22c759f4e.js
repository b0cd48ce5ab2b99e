"use strict";(self.rspackChunkcopsurvtree=self.rspackChunkcopsurvtree||[]).push([[4],{u(e,t,a){a.r(t),a.d(t,{default:()=>e$});var n=a("Z"),i={int16:Int16Array,float32:Float32Array},r=e=>Array.isArray(e)?`[${e.map(r).join(", ")}]`:"object"==typeof e?`{${Object.entries(e).map(([e,t])=>`${r(e)}: ${r(t)}`).join(", ")}}`:JSON.stringify(e),l=Symbol("the names of an element's handlers");function s(e,t,a){e[t]=a,(e[l]??=new Set).add(t)}function o(e,t,a){for(let[a,n]of Object.entries(t??{}))a.startsWith("on")?s(e,a,n):!1!==n&&null!=n&&e.setAttribute(a,!0===n?"":n);return e.append(...d(a)),e}var d=e=>e.flat(1/0).filter(e=>!1!==e&&null!=e&&""!==e),p=(e,t,...a)=>o(document.createElement(e),t,a),c=(e,t,...a)=>o(document.createElementNS("http://www.w3.org/2000/svg",e),t,a);function u(e,t){let a=e.getRootNode().activeElement,n=a&&e.contains(a)&&a.dataset.key;t(),n&&e.querySelector(`[data-key="${CSS.escape(n)}"]`)?.focus({preventScroll:!0})}var h=(e,...t)=>u(e,()=>e.replaceChildren(...d(t))),m=(e,...t)=>u(e,()=>(function e(t,a){if(t.childNodes.length!==a.length)return t.replaceChildren(...a);[...t.childNodes].forEach((t,n)=>(function(t,a){if(t.nodeName!==a.nodeName||t.attributes?.length!==a.attributes?.length)return t.replaceWith(a);if(t.nodeType===Node.TEXT_NODE)return t.data!==a.data&&(t.data=a.data);let n=a.getAttributeNames();if(!n.every(e=>t.hasAttribute(e)))return t.replaceWith(a);for(let e of n)t.getAttribute(e)!==a.getAttribute(e)&&t.setAttribute(e,a.getAttribute(e));for(let e of new Set([...t[l]??[],...a[l]??[]]))s(t,e,a[e]);e(t,[...a.childNodes])})(t,a[n]))})(e,d(t))),f=(e,t,a)=>p("button",{type:"button",onclick:t,"data-key":e,...a},e),g=(e,t)=>p("label",{class:"field"},p("span",{title:e},e),t);function v(e,t,a,n){let i=e.map(([e,a])=>p("option",{selected:e===t},a));return p("select",{onchange:({target:t})=>a(e[t.selectedIndex][0]),...n},i)}function b(e,t,a){let n=p("tr",{},e.map(e=>p("th",{scope:"col"},e)));return p("div",{class:"wide"},p("table",a,p("thead",{},n),p("tbody",{},t)))}var x=(e,t)=>p("tr",t,e.map(e=>p("td",{},e))),y=(...e)=>p("p",{class:"note"},e),w=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),k=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),$=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),M=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),S=e=>e.replace("-","−"),A=e=>Number.isFinite(e)?S((Math.abs(e)>=100?k:w).format(e)):"–",T=e=>S((Math.abs(e)>=1e5?M:$).format(e)),N=e=>Number.isFinite(e)?S(e.toFixed(2).replace("-0.00","0.00")):"–",E=e=>1/0===e?"not reached":A(e),j=(e,t,a=`${t}s`)=>`${A(e)} ${1===e?t:a}`,O=(e,t,a)=>Math.min(Math.max(e,t),a),C=(e,t)=>e.reduce((a,n,i)=>Math.abs(n-t)<Math.abs(e[a]-t)?i:a,0),L=new OffscreenCanvas(1,1).getContext("2d");L.font="12px system-ui, sans-serif";var F=new Map,R=e=>F.get(e)??F.set(e,L.measureText(e).width).get(e);function z(e,t){if(R(e)<=t)return e;let a=Array.from(e).slice(0,Math.ceil(t/4));for(;a.length&&R(`${a.join("")}…`)>t;)a.pop();return`${a.join("").trimEnd()}…`}function D(e,t,a){if(R(e)<=t)return[e];let n=[""];for(let i of e.split(/(?<=[\s_/])/))if(n.at(-1)&&R(n.at(-1)+i.trimEnd())>t&&n.push(""),n[n.length-1]+=i,n.length>a)break;let i=e.indexOf(" = ");return n.length>a&&a>1&&i>0?[...D(e.slice(0,i),t,a-1),z(e.slice(i+1),t)]:(n.splice(a-1,2,...n.length<a?[]:[n.slice(a-1).join("")]),n.map(e=>z(e.trimEnd(),t)))}var _=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],W=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${A(e)}`])],H=([e,t],[a,n])=>i=>a+(i-e)/(t-e||1)*(n-a);function I([e,t],a=5){let n=(t-e||1)/a,i=10**Math.floor(Math.log10(n)),r=i*[1,2,2.5,5,10].find(e=>e*i>=n),l=Math.ceil(e/r-1e-9);return Array.from({length:Math.floor(t/r+1e-9)-l+1},(e,t)=>+((l+t)*r).toPrecision(10))}function U(e,t){let a=e=>Math.round(10*e)/10,n=(n,i)=>`${a(e(n))},${a(t(i))}`;function i(t,i,r){return i.map((l,s)=>Number.isFinite(l)?(Number.isFinite(i[s-1])?r?`H${a(e(t[s]))}L`:"L":"M")+n(t[s],l):"").join("")}let r=(e,t,a)=>c("path",{d:e,class:t,color:a});return{x:e,y:t,line:(e,t,a,n)=>r(i(e,t,!1),`line ${a}`,n),steps:(e,t,a,n)=>r(i(e,t,!0),`line ${a}`,n),band(e,t,a,i,l){let s=[...e.keys()].filter(e=>Number.isFinite(t[e]+a[e])),o=[...s.map(t=>n(e[t],a[t])),...s.reverse().map(a=>n(e[a],t[a]))];return o.length?r(`M${o.join("L")}Z`,`area ${i}`,l):null}}}var B=(e,t,a,n,i)=>c("text",{x:e,y:t,class:n,...i},a),P=(e,t,a,n)=>a.map((i,r)=>B(e,t+4+14*(r-(a.length-1)/2),i,n)),K=(e,t,a,n,i,r)=>c("line",{x1:e,y1:t,x2:a,y2:n,class:i,color:r});function J({width:e,height:t,xRange:a,yRange:n=[0,1],xTicks:i,yTicks:r,xLabel:l,yLabel:s,...o}){let{left:d=58,right:p=24,below:u=0,description:h}=o,m=H(a,[d,e-p]),f=H(n,[t-38,10]),g=c("svg",{width:e,height:t+u,role:"img","aria-label":h??`${s} against ${l}`},(r??I(n,4)).map(t=>[K(d,f(t),e-p,f(t),"grid"),B(d-7,f(t)+4,T(t),"muted end")]),K(d,t-38,e-p,t-38,"axis"),(i??I(a,Math.max((e-d)/75,3))).map(e=>[K(m(e),t-38,m(e),t-34,"axis"),B(m(e),t-21,T(e),"muted middle")]),B(Math.min((d+e-p)/2,e-R(l)/2),t-4,l,"muted middle"),s&&B(0,0,s,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:g,...U(m,f),add:(...e)=>g.append(...e.flat(1/0).filter(Boolean))}}function Z(e,t,a){let n=t.filter(({y:e})=>Number.isFinite(e)).sort((e,t)=>e.y-t.y);return n.forEach((e,t)=>e.y=Math.max(e.y,(n[t-1]?.y??-1/0)+13)),n.reverse().forEach((e,t)=>e.y=Math.min(e.y,t?n[t-1].y-13:a)),n.map(({y:t,name:a,colour:n})=>B(e+6,t+4,a,"tinted strong",{color:n}))}function q(e){return p("ul",{class:"legend"},e.filter(Boolean).map(([e,t,a])=>p("li",{},c("svg",{width:24,height:12},c("path",{d:e.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:e,color:a})),t)))}function V(e,t,a,{bars:n=!1,span:i,height:r=0}={}){let l="var(--hue-0)",s=[0,...e.flatMap(({value:e,low:t,high:a})=>[e,t,a]).filter(Number.isFinite)],[o,d]=[Math.min(...s),Math.max(...s)],p=Math.min(Math.max(...e.map(({name:e})=>R(e)),20),.45*t),u=e.map(({name:e})=>D(e,p,2)),h=J({width:t,height:Math.max(48+(u.some(e=>e.length>1)?33:21)*e.length,r),xRange:i??[o-.04*(d-o),d+.04*(d-o)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:a,description:a,left:p+14}),{x:m,y:f}=h;return h.add(i?e.map((e,t)=>K(m(i[0]),f(t),m(i[1]),f(t),"grid")):K(m(0),f(-.5),m(0),f(e.length-.5),"axis"),e.map(({name:e,value:t,low:a,high:i},r)=>[c("g",{},c("title",{},e),P(p+4,f(r),u[r],"end")),n&&K(m(0),f(r),m(t),f(r),"bar",l),Number.isFinite(a)&&K(m(a),f(r),m(i),f(r),"line",l),!n&&c("circle",{cx:m(t),cy:f(r),r:3.5,class:"tinted",color:l})])),h.root}var Y=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;function X(e){let{selected:t,leaves:a}=e,n=t.some(e=>a.length>7&&t.length>1||!a.includes(e));return(t.length?t:a).map((t,a)=>[t,n?`var(--hue-${a})`:e.colour(t)])}var Q=e=>Math.max(...e.map(([e])=>R(e.name)))+16;function G({scene:e},t,a,n){let i=Math.ceil(52*e.ticks.length/(t-120)),r=e.ticks.filter((e,t)=>t%i==0),l=r.map(t=>e.times[t]);return{ticks:r,...J({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:l,xLabel:"Time",yLabel:a,...n})}}function ee(e,t){let{times:a,independent:n,ticks:i}=e.scene,r=X(e),[l,s]=[e.selected.length>0,r.length<=12],o=l&&e.dependent&&e.curve("graphic",r[0][0]).some(Number.isFinite),d=1===e.selected.length,p=s?Q(r):24,c=G(e,t,"Survival",{left:Math.max(58,p+16),right:p,below:s?22+16*r.length:0});for(let[t,i]of r)c.add(d&&c.band(a,e.observed("least",t),e.observed("most",t),"bounds"),r.length<=5&&c.band(a,e.curve("lower",t),e.curve("upper",t),"band",i),l&&c.steps(a,e.observed("kaplan_meier",t),"observed"),o&&c.steps(a,e.curve("graphic",t),"thin",i),e.dependent&&s&&c.line(a,e.curve("fitted",t,n),"independent",i),c.line(a,e.curve("fitted",t),s?"fitted":"thin",i));if(s){let n=r.map(([t,a])=>({name:t.name,colour:a,y:c.y(e.curve("fitted",t).at(-1))}));c.add(Z(t-p,n,c.y(0)),B(0,284,"At risk (time ≥ tick)","muted small"),r.map(([e,t],n)=>[B(0,301+16*n,e.name,"tinted small",{color:t}),c.ticks.map(t=>B(c.x(a[t]),301+16*n,A(e.at_risk[i.indexOf(t)]),"small middle"))]))}let u=d?r[0][1]:"var(--ink)",h=q([s&&["line fitted","Fitted",u],!s&&["line fitted","Leaf with the longest restricted mean",Y(0)],!s&&["line fitted","with the shortest",Y(1)],r.length<=5&&["area band","95% band",u],e.dependent&&s&&["line independent","Fitted at tau 0",u],o&&["line thin","Copula-graphic",u],l&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],d&&["area bounds","Bounds under any dependence"]]);return[c.root,h]}var et=["Check of fit","Competing splits","Importance","Effects"],ea=(e,t)=>p("b",{class:"name",style:`color:${t}`},e.name);function en({scene:e}){return[["n",e=>A(e.n)],["Events",e=>A(e.events)],["Dropouts",e=>A(e.dropouts)],...e.reported.map((t,a)=>[`Survival at ${T(e.times[t])}`,(e,t)=>(([e,t,a])=>[N(e),Number.isFinite(t)&&p("span",{class:"muted"},` (${N(t)}–${N(a)})`)])(t.survival[a])]),["Median",(e,t)=>E(t.median)],[`Restricted mean to ${A(e.horizon)}`,(e,t)=>A(t.mean)]]}function ei(e,t,a){let n=e>=760?Math.min(e-370,680):e;return p("div",{class:"beside"},p("div",{style:`width:${n}px`},t(n)),p("div",{class:"aside"},a))}function er(e,t,a){let n=0,i=e=>a(O(e,0,t.length-1)),r=p("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let e=C(t,r.valueAsNumber);r.value=t[e],i(n=e)},onkeydown(e){let a={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[e.key];a&&(e.preventDefault(),i(n=O(n+a,0,t.length-1)))}}),[l,s,o]=[p("div",{class:"heading"}),c("svg",{height:66,"aria-hidden":"true"}),p("div",{class:"note"})],d=p("div",{class:"track"},s,r);return{element:p("div",{class:"slider"},l,d,o),scale:()=>H([t[0],t.at(-1)],[8,d.clientWidth-8]),show(a,i,d){[n,r.value]=[a,t[a]],r.setAttribute("aria-valuetext",i),h(l,p("span",{},e," ",p("output",{},i)),d.tools),h(s,d.drawing),h(o,d.foot)}}}var el=(e,t)=>t.map(t=>[K(e(t),40,e(t),46,"axis"),B(e(t),62,T(t),"muted small middle")]),es=(e,t,a)=>{let n=U(e,H([0,1],[40,6]));return[n.band(t,t.map(()=>0),a,"band","var(--hue-0)"),n.line(t,a,"thin","var(--hue-0)")]},eo=(e,t,a)=>p("span",{class:"key"},p("b",{style:`color:${t}`},e),` ${a}`);function ed(e,t,[a,n,i,r]){let{times:l,independent:s}=e.scene,o=U(H([0,l.at(-1)],[a,i]),H([0,1],[r,n])),d=e.colour(t);return[[n,(n+r)/2].map(e=>K(a,e,i,e,"grid")),K(a,r,i,r,"axis"),o.band(l,e.curve("lower",t),e.curve("upper",t),"band",d),e.dependent&&o.line(l,e.curve("fitted",t,s),"independent"),o.line(l,e.curve("fitted",t),"fitted",d)]}function ep(e,{node:t,folded:a}){let n=e.below(t).filter(t=>e.leaves.includes(t)).length;return{title:a?`${t.name} \xb7 ${n} leaves`:t.name,size:`n = ${A(t.n)}, ${j(t.events,"event")}`,middle:`median ${E(e.numbers(t).median)}`}}var ec=(e,t,a,n,i)=>c("rect",{x:e,y:t,width:a,height:n,rx:i,class:"box"}),eu=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],eh=e=>eu[O(Math.floor(10*e),0,9)],em=(e,...t)=>p("figure",{},p("figcaption",{},e),t),ef=e=>[e[0],e.at(-1)],eg=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
  stroke-opacity: 0.75;
}
.observed {
  stroke: var(--muted);
  stroke-width: 1.1;
}
.area {
  fill: currentColor;
  fill-opacity: 0.16;
}
.area.bounds {
  fill: var(--ink);
  fill-opacity: 0.07;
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
`,ev={groups:function(e,t,a){let n=p("p",{class:"status",role:"status"}),i=p("details",{class:"verdict"},p("summary",{},e.verdict),p("p",{},e.reason)),r=function(e,t){let{taus:a,profile:n}=e,i=er("Kendall's tau",a,e=>t.set({tau:a[e]})),r=[a[0],a.at(-1)],l=[...n.tau.keys()].filter(e=>n.tau[e]>=r[0]&&n.tau[e]<=r[1]);return{element:i.element,update:function(t,a){let s=i.scale(),o=new Set(t.tipping.map(({tau:e})=>Math.round(s(e)))),d=o.size>30,p=[es(s,l.map(e=>n.tau[e]),l.map(e=>n.likelihood[e])),el(s,I(r,O(s(r[1])/60,3,8))),K(s(0),4,s(0),40,"line independent"),[...o].map(e=>c("path",{d:`M${e},36${d?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],u=[eo("┆","var(--muted)","independence"),eo("◢","var(--hue-0)",n.caption),o.size>0&&eo(d?"|":"▼","var(--hue-1)","a contrast tips over")],h=void 0===t.tau;i.element.classList.toggle("unset",h),i.show(h?e.independent:t.frame,h?"as fitted":N(t.tau),{drawing:p,foot:u,tools:a})}}}(e,a),l=e.steps.length>1&&function(e,t){let{steps:a}=e,n=[...a.keys()],i=er("Pruning",n,e=>t.set({step:a[e].step})),r=a.map(({score:e})=>e??0/0),l=r.filter(Number.isFinite),s=H([Math.min(...l),Math.max(...l)],[.05,1]);return{element:i.element,update:function(t){let o=i.scale(),d=a.findIndex(({step:t})=>t===e.step),p=Math.ceil(a.length/Math.max(o(n.at(-1))/34,1)),c=[es(o,n,r.map(s)),n.filter(e=>e%p==0).map(e=>el(()=>o(e),[a[e].leaves.length])),K(o(d),4,o(d),40,"line independent")],u=[eo("┆","var(--muted)","as fitted"),l.length>1&&eo("◢","var(--hue-0)",`${e.score}: ${A(t.step.score)}`)];i.show(a.indexOf(t.step),j(t.leaves.length,"leaf","leaves"),{drawing:c,foot:u})}}}(e,a),s=e.single?null:function(e){let[t,a,n,i,r,l,s]=[null,!1],o=p("div",{class:"viewport"}),d=p("div",{class:"tools"});o.addEventListener("pointerdown",e=>{if("mouse"!==e.pointerType||e.target===o||e.target.closest(".node, .toggle"))return;let[t,a]=[o.scrollLeft+e.clientX,o.scrollTop+e.clientY];o.setPointerCapture(e.pointerId),o.onpointermove=({clientX:e,clientY:n})=>o.scrollTo(t-e,a-n),o.onlostpointercapture=()=>o.onpointermove=null});let u=()=>Math.min(1,(o.clientWidth-2)/r.width),g=()=>t??(u()>=.75?u():.85);function v(e){let a=O(e,.1,2.5)/g(),[n,r]=[o.clientWidth/2,o.clientHeight/2],[l,s]=[(o.scrollLeft+n)*a-n,(o.scrollTop+r)*a-r];t=g()*a,y(i),o.scrollTo(l,s)}function b({id:t},r){let l=i.selected.map(e=>e.id),s=l.filter(e=>e!==t),o=a||r.shiftKey||r.ctrlKey||r.metaKey;n=t,s.length<l.length&&(o||!s.length)?e.set({selected:s}):e.set({selected:o?[...s.slice(0,1),t]:[t]})}function x({id:t},a){e.set({collapsed:[...i.state.collapsed.filter(e=>e!==t),...a?[t]:[]]})}function y(w){i=w,function(){var a;let d,p,u=o.clientWidth-2,{collapsed:h,selected:f,patient:v}=i.state,y=JSON.stringify([i.step.step,h,f,v,u,t]);if(y===l?.key)return function e(t){let[a,n]=[o.scrollTop/g(),o.clientHeight/g()];for(let[e,s]of l.tips){let l=Math.abs(e.y-a-n/2)<n/2+142;(t||l)&&m(s,c("title",{},s.getAttribute("aria-label")),r.body(e,i))}clearTimeout(s),t||(s=setTimeout(e,120,!0))}(!1);let w=(d=[],p=0,(a=i).roots.forEach(e=>(function e(t,n,i){let r={node:t,depth:n,parent:i};return d.push(r),r.folded=a.state.collapsed.includes(t.id)&&a.children(t).length>0,r.children=r.folded?[]:a.children(t).map(t=>e(t,n+1,r)),r.tip=!r.children.length,r.along=r.tip?p++:(r.children[0].along+r.children[1].along)/2,r})(e,0,null)),{places:d,tips:p,depth:Math.max(...d.map(({depth:e})=>e))}),{places:k,tips:$}=w;r=(.85*$*148<=u||!w.depth?function(e,{places:t,tips:a,depth:n},i){let r=O((i-10)/a-10,138,210),{times:l,ticks:s}=e.scene,[o,d]=[l[s.at(-1)],r/2];for(let a of t){let{node:t,tip:n,parent:i}=a,l=(n?1:2)*(r+10)-12;a.x=10+d+a.along*(r+10),a.name=n?[]:D(e.scene.columns[t.column].name,(l-70)/1.14,3),a.branch=i?D(t.branch,l,4):[]}let p=(e,a)=>14*Math.max(...t.map(t=>t.depth===e?t[a].length-1:0),0),c=[],u=24;for(let e=0;e<n;e++){let a=p(e,"name")/2;for(let n of t)n.depth===e&&(n.y=u+a);c.push(u+2*a+21),u+=2*a+76+p(e+1,"branch")}let h=n?u-2:10;for(let e of t)e.tip&&(e.y=h);return{width:10+a*(r+10),height:h+142+10,toggle:e=>e.tip?[d-13,14]:[0,c[e.depth]-e.y],edge({x:e,y:t,parent:a,branch:n}){let[i,r]=[c[a.depth],Math.sign(e-a.x)],[l,s]=[i+13,i+15+14*n.length];return{d:`M${a.x},${a.y}V${i}H${e-8*r}Q${e},${i} ${e},${i+8}V${t}`,labels:[K(e,l,e,s,"gap"),P(e,(l+s)/2,n,"small middle")]}},body(e,t){let{node:a,name:n}=e;if(!e.tip){let e=Math.max(1.14*Math.max(...n.map(R))/2+12,26),t=6+14*n.length/2;return[ec(-e,-t,2*e,2*t,13),P(0,0,n,"middle strong"),B(e+4,8-t,a.id,"muted small")]}let{title:i,size:s,middle:p}=ep(t,e),c=[30-d,46,d-12,108];return[ec(-d,0,r,142,6),B(10-d,18,z(i,r-34),"strong tinted",{color:t.colour(a)}),B(10-d,34,z(s,r),"muted small"),ed(t,a,c),[1,.5,0].map(e=>B(c[0]-4,111-62*e,e,"muted tiny end")),[0,o].map(e=>B(H([0,l.at(-1)],[c[0],c[2]])(e)+8*!!e,119,T(e),`muted tiny ${e?"end":"middle"}`)),B(10-d,134,p,"small")]}}}:function(e,{places:t,tips:a,depth:n},i){let r=O((i-344-50)/Math.max(n,1)-44,122,320),l=({node:t,parent:a})=>[e.scene.columns[a.node.column].name,t.branch],s=[24];for(let e=1;e<=n;e++){let a=t.filter(t=>t.depth===e).flatMap(l).map(R);s.push(s.at(-1)+O(Math.max(...a),24,r)+21+23)}let o=s.at(-1)+344<=i/.75,d=O(i-s.at(-1)-344-10,0,90),p=344+d;for(let e of t)e.x=e.tip?s[o?n:e.depth]-13:s[e.depth],e.y=30+44*e.along;let c=T(e.scene.times[e.scene.reported[0]]);return{width:s.at(-1)+p,height:20+44*a,toggle:e=>e.tip?[p-12,-8]:[21,0],edge(e){let{x:t,y:a,parent:n}=e,[i,r]=[n.x+21,Math.sign(a-n.y)],[s,o]=l(e).map(a=>z(a,(e.tip?t+13:t)-i-16));return{d:`M${n.x},${n.y}H${i}V${a-8*r}Q${i},${a} ${i+8},${a}H${t}`,labels:[B(i+9,a-5,s,"small"),B(i+9,a+13,o,"small muted")]}},body(e,t){let{node:a}=e;if(!e.tip)return[ec(-13,-10,26,20,10),B(0,4,a.id,"middle small")];let{title:n,size:i,middle:r}=ep(t,e),l=N(t.numbers(a).survival[0][0]);return[ec(0,-20,p,40,5),ed(t,a,[7,-15,80+d,15]),B(88+d,-3,n,"strong tinted",{color:t.colour(a)}),B(88+d,12,i,"muted small"),!e.folded&&B(p-8,-3,`S(${c}) = ${l}`,"small end"),B(p-8,12,r,"muted small end")]}}})(i,w,u),k.some(({node:e})=>e.id===n)||(n=k[0].node.id);let M=k.filter(({parent:e})=>e).map(e=>({node:e.node,...r.edge(e)}));M.sort((e,t)=>{let a,n;return a=e.node,i.path.includes(a)-(n=t.node,i.path.includes(n))}),m(o,c("svg",{width:r.width*g(),height:r.height*g(),viewBox:`0 0 ${r.width} ${r.height}`},M.map(({node:e,d:t})=>c("path",{d:t,class:i.path.includes(e)?"edge lit":"edge"})),M.map(({node:e,labels:t})=>c("g",{},c("title",{},e.condition),t)),k.map(t=>(function(t,a){let{node:l,x:s,y:d}=t,p={class:`node${i.path.includes(l)?" lit":""}`,transform:`translate(${s},${d})`,role:"button",tabindex:l.id===n?0:-1,"aria-label":`${l.name}: ${l.rule}`,"aria-pressed":String(i.selected.includes(l)),"data-node":l.id,"data-key":`node ${l.id}`,onclick:e=>b(l,e),onkeydown:i=>(function(t,a,i){let r={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[t.key];if(r)n=(i[i.indexOf(a)+r]??a).node.id,o.querySelector(`[data-node="${n}"]`).focus();else if("Enter"===t.key||" "===t.key)b(a.node,t);else if("-"===t.key||"+"===t.key)x(a.node,"-"===t.key);else{if("Escape"!==t.key)return;e.set({selected:[]})}t.preventDefault()})(i,t,a)},[u,h]=r.toggle(t),m={class:"toggle",transform:`translate(${s+u},${d+h})`,"data-fold":l.id};return[c("g",p,c("title",{},p["aria-label"]),r.body(t,i)),i.children(l).length>0&&c("g",{...m,onclick:()=>x(l,!t.folded)},c("title",{},t.folded?"Expand":"Collapse"),c("circle",{r:6.5}),c("path",{d:t.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]})(t,k))));let S=o.querySelectorAll("[data-node]");l={key:y,tips:k.flatMap((e,t)=>e.tip?[[e,S[t]]]:[])}}(),h(d,function({scene:e,step:t,present:a,dependent:n}){let i=e.importance?"Subjects by out-of-bag risk. Click a group":"Click a node",r=t.step===e.step?"The tree has no split.":"Pruned to the root.";return p("span",{class:"note"},a.length>1?`${i} for details; shift-click a second to compare.`:r,n&&" Dashed: under independence.")}(i),i.present.length>1&&[f("Compare",()=>{a=!a,y(i)},{"aria-pressed":String(a),title:"Each click then adds a second node"}),f("−",()=>v(g()/1.25),{"aria-label":"Zoom out"}),f("+",()=>v(1.25*g()),{"aria-label":"Zoom in"}),f("Fit",()=>v(Math.min(u(),520/r.height)),{title:"Show the whole tree"})])}return o.addEventListener("wheel",e=>{(e.ctrlKey||e.metaKey)&&(e.preventDefault(),v(g()*Math.exp(-O(e.deltaY,-40,40)/250)))}),{element:p("section",{class:"tree","aria-label":"Groups"},o,d),update:y,reveal:function({id:e}){let t=o.querySelector(`[data-node="${e}"]`)?.getBoundingClientRect(),a=o.getBoundingClientRect();!t||t.top>=a.top&&t.bottom<=a.bottom&&t.left>=a.left&&t.right<=a.right||o.scrollBy(t.x-a.x+(t.width-a.width)/2,t.y-a.y+(t.height-a.height)/2)}}}(a),[o,d]=[function(e){let[t,a]=[p("div",{class:"fields"}),p("p",{role:"status",class:"outcome"})],n=p("details",{class:"patient"},p("summary",{},"Follow one patient"),t,a),[i,r]=["",null];function l(t,a){let n=Object.entries(e.get().patient).filter(([e])=>e!==t),i=Object.fromEntries(null==a?n:[...n,[t,a]]);r=JSON.stringify(i),e.set({patient:i})}return{element:n,update:function(s){let{scene:o,state:d,path:c}=s,u=[...new Set(s.present.filter(e=>s.children(e).length).map(({column:e})=>e))];n.hidden=!u.length,(i!==String(u)||r!==JSON.stringify(d.patient))&&([i,r]=[String(u),JSON.stringify(d.patient)],h(t,u.map(e=>(function({name:e,kind:t,levels:a},n){let i=Object.hasOwn(n,e)?n[e]:null,r={"data-key":`value ${e}`};return"numeric"!==t?g(e,v([[null,"missing"],...a.map(e=>[e,e])],i,t=>l(e,t),r)):g(e,p("input",{type:"number",step:"any",placeholder:"missing",value:i,oninput:({target:t})=>l(e,Number.isFinite(t.valueAsNumber)?t.valueAsNumber:null),...r}))})(o.columns[e],d.patient)),f("Clear",()=>e.set({patient:{}}))),n.open||=c.length>0);let m=c.at(-1),b=m&&s.numbers(m).survival.map(([e],t)=>`${N(e)} at ${T(o.times[o.reported[t]])}`);h(a,m?[p("b",{},m.name),`: ${m.rule}. Survival ${b.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}}}(a),function(e){let[t,a]=[p("div",{class:"tabs"}),p("div",{class:"detail-body"})],[n,i]=["Survival",0];return{element:p("section",{class:"detail","aria-label":"Details"},t,a),update:function r(l){let s=a.clientWidth,o=e=>{i=e,r(l)},d={Survival:()=>{let t,a,n,i,r;return l.selected.length?ei(s,e=>ee(l,e),(a=(t=X(l)).map(([e,t])=>[ea(e,t),e,l.numbers(e)]),1===t.length&&l.dependent&&a.push(["At tau 0",t[0][0],l.numbers(t[0][0],l.scene.independent)]),n=en(l).map(([e,t])=>x([e,...a.map(([,e,a])=>t(e,a))])),[t.map(([e,t])=>p("p",{class:"rule"},ea(e,t),": ",e.rule)),b(["",...a.map(([e])=>e)],n,{class:"facts"})])):[ee(l,Math.min(s,960)),(i=en(l),r=l.leaves.map(t=>{let a=l.numbers(t);return x([ea(t,l.colour(t)),t.rule,...i.map(([,e])=>e(t,a))],{class:l.path.includes(t)&&"lit",onclick:()=>e.set({selected:[t.id]})})}),b(["","Rule",...i.map(([e])=>e)],r,{class:"leaves"}))]},"Across tau":()=>ei(s,e=>(function(e,t,a,n){let{taus:i,times:r,reported:l,horizon:s}=e.scene,o=[...l.map((e,t)=>[`Survival at ${T(r[e])}`,e=>e.survival[t],[0,1]]),[`Restricted mean to ${A(s)}`,({mean:e})=>[e],[0,s]],["Median",({median:e})=>[e<=r.at(-1)?e:0/0],[0,r.at(-1)]]],[d,p,u]=o[a],h=X(e),m=h.length<=12,f=m?Q(h):24,g=J({width:t,height:270,xRange:[i[0],i.at(-1)],yRange:u,xLabel:e.scene.tau_axis,yLabel:d,right:f}),[b,x]=[g.y(u[1]),g.y(0)];g.add(K(g.x(0),b,g.x(0),x,"line independent"));let y=h.map(([t,a])=>{let n=i.map((a,n)=>p(e.numbers(t,n))),r=e=>n.map(t=>t[e]),l=t=>r(t).map((t,a)=>a===e.scene.fitted?0/0:t),s=n[e.frame]?.[0];return g.add(h.length<=5&&g.band(i,l(1),l(2),"band",a),g.line(i,r(0),m?"fitted":"thin",a),Number.isFinite(s)&&c("circle",{cx:g.x(e.tau),cy:g.y(s),r:m?4:2,class:"tinted",color:a})),{name:t.name,colour:a,y:g.y(n.at(-1)[0])}});return g.add(m&&Z(t-f,y,x)),[v(o.map(([e],t)=>[t,e]),a,n,{"aria-label":"Measure","data-key":"measure"}),g.root]})(l,e,i,o),function(e){let t=({tau:t})=>Math.abs(t-(e.tau??0)),a=[...e.tipping].sort((e,a)=>t(e)-t(a));if(e.leaves.length<2)return null;if(!a.length)return y("No contrast tips over within this range of tau.");let n=a.slice(0,6).map(({tau:e,change:t,pair:[a,n]})=>p("li",{},p("b",{},`Tau ${N(e)}. `),`${a.name} against ${n.name}: ${t}.`));return[y("Tipping points, by the restricted mean:"),p("ul",{class:"tipping-points"},n),a.length>6&&y(`And ${a.length-6} more.`)]}(l)),"Check of fit":()=>(function(e,t){let{times:a}=e.scene,n=e.selected.length?e.selected:e.leaves.slice(0,6),i=Math.min(n.length,Math.max(Math.floor(t/290),1)),r=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],l=n.map(l=>{let s=G(e,Math.min(Math.floor(t/i)-4,620),"Cumulative incidence",{height:n.length>2?190:250});for(let[t,,n]of r)s.add(s.steps(a,e.observed(`observed_${t}`,l),"thin",n),s.line(a,e.observed(`fitted_${t}`,l),"fitted dashed",n));return p("figure",{},p("figcaption",{},l.name),s.root)});return[p("div",{class:"panels"},l),q(r.flatMap(([,e,t])=>[["line thin",`${e}, observed`,t],["line fitted dashed",`${e}, as fitted`,t]])),y("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]})(l,s),"Competing splits":l.scene.nodes[0].splits.length&&(()=>{let e;return[(e=l.present.filter(e=>l.children(e).length),!l.selected.length&&e.length?b(["","Split","Statistic","Closest rival","Statistic"],e.map(e=>x((({name:e,splits:[t,a]})=>[e,t.text,A(t.statistic),a?.text??"–",A(a?.statistic)])(e))),{class:"splits"}):l.selected.map(t=>{if(!t.splits.length)return y(`${t.name} has no split: it is too small, or none had enough evidence.`);let a=t.splits.map(({text:a,statistic:n},i)=>x([i+1,a,A(n),i?"":e.includes(t)?"made":"pruned"]));return b([t.name,"Split, then rival covariates","Statistic",""],a,{class:"splits"})})),y("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]}),Importance:l.scene.importance&&(()=>(function({scene:{importance:e}},t){let a=t>=640?Math.floor(t/2)-4:t;return[p("div",{class:"panels"},e.charts.map(({items:e,caption:t})=>V(e,a,t,{bars:!0}))),y(e.note)]})(l,s)),Effects:l.scene.effects&&(()=>(function({scene:{effects:e}},t){let a=Math.floor(t/Math.max(Math.floor(t/290),1))-4,n=e.panels.flatMap(({survival:e})=>e),i=[Math.max(Math.min(...n)-.03,0),Math.min(Math.max(...n)+.03,1)],r=e.panels.map(t=>p("figure",{},p("figcaption",{},t.name),function({name:t,values:n,survival:r}){if("string"==typeof n[0])return V(n.map((e,t)=>({name:e,value:r[t]})),a,e.caption,{span:i,height:200});let l=.04*(n.at(-1)-n[0]||1),s=J({width:a,height:200,xRange:[n[0]-l,n.at(-1)+l],yRange:i,xLabel:"",yLabel:e.caption,description:`${e.caption} against ${t}`});return s.add(s.line(n,r,"fitted","var(--hue-0)"),c("g",{color:"var(--hue-0)"},n.map((e,t)=>c("circle",{cx:s.x(e),cy:s.y(r[t]),r:2.5,class:"tinted"})))),s.root}(t)));return[p("div",{class:"panels effects"},r),y("Partial dependence: mean survival if every subject had that value.")]})(l,s))};h(t,Object.keys(d).filter(e=>d[e]).map(e=>f(e,()=>{n=e,r(l)},{"aria-pressed":String(e===n)})),l.selected.length>0&&l.present.length>1&&f("Show all",()=>e.set({selected:[]}),{class:"last"}));let u=et.includes(n),g=l.scene.labels[u?l.scene.fitted:l.frame];("Survival"===n?m:h)(a,d[n](),y(`${g}. `,u?"This tab shows the fit, whatever the slider says.":(({scene:e,frame:t},a)=>e.columns.length>0&&(t===e.fitted&&"Survival"===a?"These intervals allow for the choice of splits.":"These intervals take the splits as given."))(l,n)))}}}(a)],u=new Map(e.nodes.map((e,t)=>[e.id,{...e,row:t}])),w,k=p("div",{class:"controls"},r.element,l&&l.element);return{element:p("div",{},n,i,k,s?.element,o.element,d.element),update:function(){let i=function(e,t,a,n){let i=e.steps.find(({step:t})=>t===(n.step??e.step))??e.steps[0],r=i.leaves.map(e=>t.get(e)),l=new Set(i.leaves),s=e=>l.has(e.id)?[]:e.children.map(e=>t.get(e)),o=e=>[e,...s(e).flatMap(o)],d=e.roots.map(e=>t.get(e)),p=d.flatMap(o),c=null==n.tau?e.fitted:C(e.taus,n.tau),u=[];if(e.columns.length&&Object.keys(n.patient).length)for(u.push(d[0]);!l.has(u.at(-1).id);)u.push(t.get(function(e,t,a){let{name:n,kind:i,levels:r}=e.columns[t.column],l=Object.hasOwn(a,n)?a[n]:null,s="numeric"===i?l:r.indexOf(l),o=("numeric"===i?!Number.isFinite(s):s<0)?t.missing_left:"numeric"===i?s<=(t.threshold??1/0):t.levels_left.includes(s);return t.children[+!o]}(e,u.at(-1),n.patient)));function h(t,n=c){let[i,r,...l]=a.numbers(n,t.row);return{median:i,mean:r,survival:e.reported.map((e,t)=>l.slice(3*t,3*t+3))}}let m=new Map(r.map(t=>[t,h(t,e.fitted).mean])),f=[...r].sort((e,t)=>m.get(t)-m.get(e)),g=n.selected.map(e=>t.get(e)).filter(e=>p.includes(e)),v=1===p.length?p:g,b=e.tipping.filter(([,,e,t])=>l.has(e)&&l.has(t)&&v.every(({id:a})=>a===e||a===t||!l.has(a))).map(([a,n,i,r])=>({tau:a,change:e.changes[n],pair:[t.get(i),t.get(r)]}));return{scene:e,arrays:a,state:n,step:i,frame:c,roots:d,leaves:r,present:p,selected:v,path:u,children:s,below:o,numbers:h,colour:function(e){let t=r.indexOf(e);return t<0?"var(--ink)":r.length<=7?`var(--hue-${t})`:Y(f.indexOf(e)/(r.length-1))},tau:e.taus[c],dependent:c!==e.independent,tipping:b,curve:(e,t,n=c)=>a[e](n,t.row),observed:(e,t)=>a[e](t.row)}}(e,u,t,a.get());for(let t of(h(n,e.labels[i.frame]),n.classList.toggle("supposed",i.frame!==e.fitted),r.update(i,function({frame:t,state:n}){let{copulas:i,regrow:r,restore:l}=n.offers,s={disabled:!!n.busy};return[t!==e.fitted&&f("As fitted",()=>a.set({tau:e.taus[e.fitted]??null})),i&&v(i.map(e=>[e,e[0].toUpperCase()+e.slice(1)]),e.copula,e=>a.set({copula:e}),{"aria-label":"Copula","data-key":"copula"}),r&&f("Regrow at this tau",()=>a.ask("regrow"),s),l&&f("Original tree",()=>a.ask("restore"),s)]}(i)),[l,s,o,d]))t&&t.update(i);let p=i.path.at(-1)??i.selected.at(-1)??i.roots[0],c=!i.path.length&&!i.selected.length;p.id===w||c&&void 0!==w||s?.reveal(p),w=p.id}}},reduction:function(e,t,a){let{times:n,loadings:i,grids:r}=e,l=n.length>0&&er("Time",n,e=>a.set({time:n[e]}));l&&l.element.classList.add("plain");let[s,o]=[p("div",{class:"panels"}),p("div",{class:"panels"})],d=p("p",{class:"status"},e.label);return{element:p("div",{},d,s,l&&l.element,o,e.notes.map(e=>y(e))),update:function(){let d=o.clientWidth,u=Math.floor(d/O(Math.floor(d/380),1,2))-4,m=e.evidence.length>1&&em("Evidence for each dimension",V(e.evidence.map((e,t)=>({name:`${t} direction${1===t?"":"s"}`,value:e})),u,"Log evidence against no direction",{bars:!0})),f=i.length%2==1;if(h(s,i.map(({name:e,items:t})=>em(e,V(t,u,"Loading for one standard deviation"))),f&&m),!l)return;let g=C(n,a.get().time??e.time);l.show(g,T(n[g]),{drawing:el(l.scale(),I(ef(n),6))}),h(o,r.length>0&&function({grids:e,times:t},a,n,i){let[r,l]=e,s=a.surface(n),o=`Survival at ${T(t[n])}`;if(!l){let e=J({width:i,height:300,xRange:ef(r),xLabel:"Direction 1",yLabel:"Survival"});return e.add(e.line(r,s,"fitted","var(--hue-0)")),em(o,e.root)}let d=J({width:i,height:300,xRange:ef(r),yRange:ef(l),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:o}),[[p,u],[h,m]]=[ef(r).map(d.x),ef(l).map(d.y)],[f,g]=[H([p,u],[0,r.length-1]),H([h,m],[0,l.length-1])],v=new Map(eu.map(e=>[e,""]));for(let e=m;e<h;e+=2){let[t,a]=[p,void 0];for(let n=p;n<=u+1;n++){let i=n<u?eh(function(e,t,a,n){let[i,r]=[Math.floor(a),Math.floor(n)],l=t=>e[t+i]+(a-i)*(e[t+i+1]-e[t+i]);return l(r*t)+(n-r)*(l((r+1)*t)-l(r*t))}(s,r.length,f(n),g(e+1))):void 0;i!==a&&(a&&v.set(a,`${v.get(a)}M${t},${e}H${n}v2H${t}Z`),[t,a]=[n,i])}}let b=e=>262-252*e;return d.add([...v].map(([e,t])=>c("path",{d:t,fill:e,"shape-rendering":"crispEdges"})),eu.map((e,t)=>c("rect",{x:i-52,y:b((t+1)/10),width:12,height:25.2,fill:e})),[0,.2,.4,.6,.8,1].map(e=>B(i-35,b(e)+4,e,"muted small"))),em(o,d.root)}(e,t,g,u),t.subjects&&function({grids:e,times:t},a,n,i){let[r,l,s,o]=[0,1,2,3].map(e=>a.subjects(e)),d=e.length<2,u=d?[0,Math.max(...s)]:ef(e[1]),h=J({width:i,height:300,xRange:ef(e[0]),yRange:u,xLabel:"Direction 1",yLabel:d?"Time":"Direction 2",description:"Subjects"}),m={followed:"",censored:"",failed:""};r.forEach((e,a)=>{let[i,p]=[h.x(r[a]).toFixed(1),h.y((d?s:l)[a]).toFixed(1)],c=s[a]>t[n]?"followed":o[a]?"failed":"censored";m[c]+="failed"===c?`M${i},${p}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${i},${p}h0`}),h.add(Object.entries(m).map(([e,t])=>c("path",{d:t,class:`dots ${e}`})));let f=(e,t,a)=>p("li",{},p("b",{style:`color:var(${t})`},e),a),g=[f("✕","--hue-1","had the event"),f("●","--hue-0","still followed"),f("●","--muted","censored")];return em(`Subjects at ${T(t[n])}`,h.root,p("ul",{class:"legend"},g))}(e,t,g,u),function({times:e,profiles:t},a,n,i){let r=J({width:i,height:300,xRange:ef(e),xLabel:"Time",yLabel:"Survival",right:64}),l=t.map((i,l)=>{let[s,o]=[a.profiles(l),Y(l/Math.max(t.length-1,1))];return r.add(r.line(e,s,"fitted",o),c("circle",{cx:r.x(e[n]),cy:r.y(s[n]),r:3.5,class:"tinted",color:o})),{name:T(i),colour:o,y:r.y(s.at(-1))}});return r.add(K(r.x(e[n]),r.y(0),r.x(e[n]),r.y(1),"line independent"),Z(i-64,l,r.y(0))),em(t.length>1?"Survival at five values of direction 1":"Survival",r.root)}(e,t,g,u),!f&&m)}}}},eb={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},ex={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}};function ey(e,t,a={}){let n;return Object.assign(a,{...eb,...ex,...a,scene:t}),function(e,t){let a,n,l,s,o=p("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[d,c,u]=[p("header"),p("div"),p("div",{class:"stage"})],[m,b]=[t.get().table&&function(e){let t=p("div"),a;function n(t,a,n){let i=e.get()[a],r=n.map(({value:t,remark:n})=>p("label",{class:"tick"},p("input",{type:"checkbox",checked:i.includes(t),onchange:({target:n})=>{let i=e.get()[a].filter(e=>e!==t);e.set({[a]:n.checked?[...i,t]:i})},"data-key":`${a} ${t}`}),t,n&&p("span",{class:"muted"},`(${n})`)));return p("fieldset",{},p("legend",{},t),r)}return{element:p("details",{class:"form",open:!0},p("summary",{},"Data and model"),t),update:function(){let i=e.get(),{table:r,time_column:l,status_column:s,event:o,dropout:d,covariates:c,estimator:u,assume:m,busy:b}=i,x=JSON.stringify([r,l,s,o,d,c,u,m,!b]);if(x===a)return;a=x;let w=(t,a,n)=>g(t,v(n,i[a],t=>e.set({[a]:t}),{"data-key":a})),k=[[null,"Choose…"],...r.columns.map(e=>[e,e])],$=r.codes.map(([e,t])=>({value:e,remark:`n = ${A(t)}`})),M=r.columns.filter(e=>e!==l&&e!==s),S=new Map(r.doubts);h(t,p("div",{class:"fields"},g(r.columns.length?"Another file":"Data file",p("input",{type:"file",onchange:({target:t})=>t.files.length&&async function(e,t){for(let a=0;0===a||a<e.size;a+=1048576){let n=await e.slice(a,a+1048576).arrayBuffer();t.ask("upload",{name:e.name,start:a,size:e.size},[n])}}(t.files[0],e)})),y(r.caption)),r.columns.length>0&&[p("div",{class:"fields"},w("Time","time_column",k),w("Status","status_column",k)),$.length>0&&[n("Event","event",$),n("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",$.filter(({value:e})=>!o.includes(e)))],n("Covariates","covariates",M.map(e=>({value:e,remark:S.get(e)}))),p("div",{class:"fields"},w("Model","estimator",_),"reduction"!==u&&w("Kendall's tau","assume",W.some(([e])=>e===m)?W:[...W,[m,String(m)]]),f("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!b}))])}}}(t),(a=p("pre",{tabindex:0}),n=f("Copy",async()=>{getSelection().selectAllChildren(a),await navigator.clipboard?.writeText(a.textContent)}),l=p("div",{class:"code",hidden:!0},a,n),s=f("Code",()=>s.setAttribute("aria-expanded",String(!(l.hidden=!l.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"}),{element:l,toggle:s,listing:a})],x=p("div",{class:"frame"},m?.element,c,d,b.element,u);o.attachShadow({mode:"open"}).append(p("style",{},eg),x),e.append(o);let[w,k,$,M,S]=[null,null,!1,"",0],T=e=>{[k,M]=[null,`This model cannot be drawn: ${e.message}. If it comes from a file, the file is damaged.`],h(u),N()};function N(){let{error:e,warning:a,busy:n,progress:i}=t.get();h(c,(e||M)&&p("p",{class:"error",role:"alert"},e||M),a&&p("p",{class:"status supposed"},a),n&&p("p",{class:"busy",role:"status"},p("progress",{value:i}),n)),u.classList.toggle("stale",!!n)}function E(){let e=t.get();e.scene!==w&&(async function(e){if([w,k,M]=[e,null,""],!w?.kind)return[d,u].forEach(e=>h(e));let a=await async function(e){let t=Object.entries(e).map(async([e,t])=>[e,await async function({dtype:e,shape:t,data:a,unit:n}){let r=t.reduce((e,t)=>e*t,i[e].BYTES_PER_ELEMENT);if(!(r<=0x10000000))throw Error("an array is too large");let l=new i[e](await async function(e,t){let a=new Blob([Uint8Array.from(atob(e),e=>e.charCodeAt(0))]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),n=new Uint8Array(t),i=0;for(let e;!(e=await a.read()).done;i+=e.value.length)n.set(e.value,i);if(i!==t)throw Error("an array is cut short");return n.buffer}(a,r)),s=t.at(-1);return(...e)=>{let a=s*e.reduce((e,a,n)=>e*t[n]+a,0),i=l.subarray(a,a+s);if(!n)return Array.from(i);let r=0;return Array.from(i,e=>(r+=e)<0?0/0:r*n)}}(t)]);return Object.fromEntries(await Promise.all(t))}(e.arrays);w===e&&(k=ev[w.kind](w,a,t),h(d,p("h2",{},w.title),p("span",{class:"muted"},w.subtitle),b.toggle),h(u,k.element),m&&(m.element.open=!1),E())})(e.scene).catch(T),m?.update(),N();try{var a;let t;if(!k||!x.clientWidth)return;b.listing.textContent=(a=w,t=a.settings.filter(t=>{let a;return null!=(a=e[t])&&("object"!=typeof a||Object.keys(a).length>0)}).map(t=>`, ${t}=${r(e[t])}`),`import copsurvtree as cst

${e.origin}
cst.explore(model${t.join("")})`),k.update()}catch(e){T(e)}}function j(){$||($=!0,requestAnimationFrame(()=>{$=!1,E()}))}let O=new ResizeObserver(()=>S!==(S=x.clientWidth)&&j());return O.observe(x),t.listen(j),E(),()=>{O.disconnect(),o.remove()}}(e,{get:()=>a,set:e=>n(Object.assign(a,e)),listen:e=>n=e})}"function"==typeof copsurvtreeReady&&copsurvtreeReady(ey);let ew="application/vnd.copsurvtree+json";class ek extends n.Widget{async renderModel({data:e}){if(e[ew]===this.text)return;this.text=e[ew],this.node.style.cssText+="overflow:auto;padding:12px;box-sizing:border-box";let{scene:t=null,error:a=""}=function(e){let t;try{t=JSON.parse(e)}catch{return{error:"This file is damaged: it is not valid JSON. Save the model again."}}return t?.format==="copsurvtree"&&t.scene?.kind?t.scene.version>1?{error:"A newer copsurvtree saved this file. Upgrade to open it."}:{scene:t.scene}:{error:"This file holds no copsurvtree model."}}(this.text);this.erase?.(),this.erase=ey(this.node,t,{error:a,origin:'model = cst.load("model.copsurv.json")  # this file'})}dispose(){this.erase?.(),super.dispose()}}let e$={id:"copsurvtree:viewer",rank:0,dataType:"string",rendererFactory:{safe:!0,mimeTypes:[ew],createRenderer:()=>new ek},fileTypes:[{name:"copsurvtree",displayName:"copsurvtree model",mimeTypes:[ew],extensions:[".copsurv.json"]}],documentWidgetFactoryOptions:{name:"copsurvtree viewer",primaryFileType:"copsurvtree",fileTypes:["copsurvtree"],defaultFor:["copsurvtree"]}}}}]);