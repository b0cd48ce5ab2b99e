// Built by js/build.mjs from js/src (2112ee35f43cef78c2cf626ad0fabb8136bcfda4da2c5b50e1f624f1e885dc56). Do not edit.
var ye={int16:Int16Array,float32:Float32Array},et=2**28;async function tt(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),r=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),o=new Uint8Array(t),a=0;for(let i;!(i=await r.read()).done;a+=i.value.length)o.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return o.buffer}async function nt({dtype:e,shape:t,data:n,unit:r}){let o=t.reduce((l,p)=>l*p,ye[e].BYTES_PER_ELEMENT);if(!(o<=et))throw new Error("an array is too large");let a=new ye[e](await tt(n,o)),i=t.at(-1);return(...l)=>{let p=i*l.reduce((f,c,x)=>f*t[x]+c,0),s=a.subarray(p,p+i);if(!r)return Array.from(s);let d=0;return Array.from(s,f=>(d+=f)<0?NaN:d*r)}}async function we(e){let t=Object.entries(e).map(async([n,r])=>[n,await nt(r)]);return Object.fromEntries(await Promise.all(t))}var ae=e=>Array.isArray(e)?`[${e.map(ae).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${ae(t)}: ${ae(n)}`).join(", ")}}`:JSON.stringify(e),ot=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function ke(e,t){let n=e.settings.filter(r=>ot(t[r])).map(r=>`, ${r}=${ae(t[r])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}function $e(e,t,n){for(let[r,o]of Object.entries(t??{}))r.startsWith("on")?e.addEventListener(r.slice(2),o):o!==!1&&o!=null&&e.setAttribute(r,o===!0?"":o);return e.append(...Me(n)),e}var Me=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),m=(e,t,...n)=>$e(document.createElement(e),t,n),S=(e,t,...n)=>$e(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function C(e,...t){let n=e.getRootNode().activeElement,r=n&&e.contains(n)&&n.dataset.key;e.replaceChildren(...Me(t)),r&&e.querySelector(`[data-key="${CSS.escape(r)}"]`)?.focus({preventScroll:!0})}var N=(e,t,n)=>m("button",{type:"button",onclick:t,"data-key":e,...n},e),J=(e,t)=>m("label",{class:"field"},m("span",{title:e},e),t);function K(e,t,n,r){let o=e.map(([i,l])=>m("option",{selected:i===t},l));return m("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...r},o)}function Q(e,t,n){let r=m("tr",{},e.map(o=>m("th",{scope:"col"},o)));return m("div",{class:"wide"},m("table",n,m("thead",{},r),m("tbody",{},t)))}var ee=(e,t)=>m("tr",t,e.map(n=>m("td",{},n))),z=(...e)=>m("p",{class:"note"},e),rt=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),at=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),it=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),st=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),me=e=>e.replace("-","\u2212"),T=e=>Number.isFinite(e)?me((Math.abs(e)>=100?at:rt).format(e)):"\u2013",O=e=>me((Math.abs(e)>=1e5?st:it).format(e)),D=e=>Number.isFinite(e)?me(e.toFixed(2).replace("-0.00","0.00")):"\u2013",ie=e=>e===1/0?"not reached":T(e),se=(e,t,n=`${t}s`)=>`${T(e)} ${e===1?t:n}`,R=(e,t,n)=>Math.min(Math.max(e,t),n),Y=(e,t)=>e.reduce((n,r,o)=>Math.abs(r-t)<Math.abs(e[n]-t)?o:n,0),Se=new OffscreenCanvas(1,1).getContext("2d");Se.font="12px system-ui, sans-serif";var B=e=>Se.measureText(e).width;function W(e,t){if(B(e)<=t)return e;let n=Array.from(e);for(let r=Math.min(n.length>>1,Math.ceil(t/8));r>0;r--){let o=[...n.slice(0,r),"\u2026",...n.slice(-r)].join("");if(B(o)<=t)return o}return"\u2026"}var Ee=2**20,lt=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],fe=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${T(e)}`])];async function ct(e,t){for(let n=0;n===0||n<e.size;n+=Ee){let r=await e.slice(n,n+Ee).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[r])}}function Ce(e){let t=m("div"),n=m("details",{class:"form",open:!0},m("summary",{},"Data and model"),t),r;function o(i,l,p){let s=e.get()[l],d=c=>({target:x})=>{let u=e.get()[l].filter(h=>h!==c);e.set({[l]:x.checked?[...u,c]:u})},f=p.map(({value:c,remark:x})=>m("label",{class:"tick"},m("input",{type:"checkbox",checked:s.includes(c),onchange:d(c),"data-key":`${l} ${c}`}),c,x&&m("span",{class:"muted"},`(${x})`)));return m("fieldset",{},m("legend",{},i),f)}function a(){let i=e.get(),{table:l,time_column:p,status_column:s,event:d,dropout:f,covariates:c,estimator:x,assume:u,busy:h}=i,y=JSON.stringify([l,p,s,d,f,c,x,u,!h]);if(y===r)return;r=y;let b=(M,L,A)=>J(M,K(A,i[L],j=>e.set({[L]:j}),{"data-key":L})),v=[[null,"Choose\u2026"],...l.columns.map(M=>[M,M])],w=l.codes.map(([M,L])=>({value:M,remark:`n = ${T(L)}`})),g=l.columns.filter(M=>M!==p&&M!==s),k=new Map(l.doubts),$=({target:M})=>M.files.length&&ct(M.files[0],e);C(t,m("div",{class:"fields"},J(l.columns.length?"Another file":"Data file",m("input",{type:"file",onchange:$})),z(l.caption)),l.columns.length>0&&[m("div",{class:"fields"},b("Time","time_column",v),b("Status","status_column",v)),w.length>0&&[o("Event","event",w),o("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",w.filter(({value:M})=>!d.includes(M)))],o("Covariates","covariates",g.map(M=>({value:M,remark:k.get(M)}))),m("div",{class:"fields"},b("Model","estimator",lt),x!=="reduction"&&b("Kendall's tau","assume",fe.some(([M])=>M===u)?fe:[...fe,[u,String(u)]]),N("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!h}))])}return{element:n,update:a}}var _=([e,t],[n,r])=>o=>n+(o-e)/(t-e||1)*(r-n);function Z([e,t],n=5){let r=(t-e||1)/n,o=10**Math.floor(Math.log10(r)),a=o*[1,2,2.5,5,10].find(p=>p*o>=r),i=Math.ceil(e/a-1e-9),l=Math.floor(t/a+1e-9)-i+1;return Array.from({length:l},(p,s)=>+((i+s)*a).toPrecision(10))}function te(e,t){let n=(a,i)=>`${e(a).toFixed(1)},${t(i).toFixed(1)}`;function r(a,i,l){let p=s=>Number.isFinite(i[s-1])?l?`H${e(a[s]).toFixed(1)}L`:"L":"M";return i.map((s,d)=>Number.isFinite(s)?p(d)+n(a[d],s):"").join("")}let o=(a,i,l)=>S("path",{d:a,class:i,color:l});return{x:e,y:t,line:(a,i,l,p)=>o(r(a,i,!1),`line ${l}`,p),steps:(a,i,l,p)=>o(r(a,i,!0),`line ${l}`,p),band(a,i,l,p,s){let d=[...a.keys()].filter(c=>Number.isFinite(i[c]+l[c])),f=[...d.map(c=>n(a[c],l[c])),...d.reverse().map(c=>n(a[c],i[c]))];return f.length?o(`M${f.join("L")}Z`,`area ${p}`,s):null}}}var E=(e,t,n,r,o)=>S("text",{x:e,y:t,class:r,...o},n),F=(e,t,n,r,o,a)=>S("line",{x1:e,y1:t,x2:n,y2:r,class:o,color:a});function H({width:e,height:t,xRange:n,yRange:r=[0,1],xTicks:o,yTicks:a,xLabel:i,yLabel:l,...p}){let{left:s=58,right:d=24,below:f=0,description:c}=p,x=_(n,[s,e-d]),u=_(r,[t-38,10]),h=S("svg",{width:e,height:t+f,role:"img","aria-label":c??`${l} against ${i}`},(a??Z(r,4)).map(y=>[F(s,u(y),e-d,u(y),"grid"),E(s-7,u(y)+4,O(y),"muted end")]),F(s,t-38,e-d,t-38,"axis"),(o??Z(n,Math.max(e/90,3))).map(y=>[F(x(y),t-38,x(y),t-34,"axis"),E(x(y),t-21,O(y),"muted middle")]),E((s+e-d)/2,t-4,W(i,e-s-d),"muted middle"),l&&E(0,0,l,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:h,...te(x,u),add:(...y)=>h.append(...y.flat(1/0).filter(Boolean))}}function ne(e,t,n){let r=t.filter(({y:o})=>Number.isFinite(o)).sort((o,a)=>o.y-a.y);return r.forEach((o,a)=>o.y=Math.max(o.y,(r[a-1]?.y??-1/0)+13)),r.reverse().forEach((o,a)=>o.y=Math.min(o.y,a?r[a-1].y-13:n)),r.map(({y:o,name:a,colour:i})=>E(e+6,o+4,a,"tinted strong",{color:i}))}function he(e){let t=(r,o)=>S("path",{d:r.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:r,color:o}),n=([r,o,a])=>m("li",{},S("svg",{width:24,height:12},t(r,a)),o);return m("ul",{class:"legend"},e.filter(Boolean).map(n))}function G(e,t,n,{bars:r=!1,span:o,height:a=0}={}){let i="var(--hue-0)",l=[0,...e.flatMap(({value:u,low:h,high:y})=>[u,h,y]).filter(Number.isFinite)],[p,s]=[Math.min(...l),Math.max(...l)],d=Math.min(Math.max(...e.map(({name:u})=>B(u)),20),t*.4),f=H({width:t,height:Math.max(48+21*e.length,a),xRange:o??[p-.04*(s-p),s+.04*(s-p)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:d+14}),{x:c,y:x}=f;return f.add(o?e.map((u,h)=>F(c(o[0]),x(h),c(o[1]),x(h),"grid")):F(c(0),x(-.5),c(0),x(e.length-.5),"axis"),e.map(({name:u,value:h,low:y,high:b},v)=>[E(d+4,x(v)+4,[W(u,d),S("title",{},u)],"end"),r&&F(c(0),x(v),c(h),x(v),"bar",i),Number.isFinite(y)&&F(c(y),x(v),c(b),x(v),"line",i),!r&&S("circle",{cx:c(h),cy:x(v),r:3.5,class:"tinted",color:i})])),f.root}var le=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;var ge=7;function dt(e,t,n){let{name:r,kind:o,levels:a}=e.columns[t.column],i=Object.hasOwn(n,r)?n[r]:null,l=o==="numeric"?i:a.indexOf(i),d=(o==="numeric"?!Number.isFinite(l):l<0)?t.missing_left:o==="numeric"?l<=(t.threshold??1/0):t.levels_left.includes(l);return t.children[d?0:1]}function Ae(e,t,n){let r=new Map(e.nodes.map((g,k)=>[g.id,{...g,row:k}])),o=e.steps.find(({step:g})=>g===(n.step??e.step))??e.steps[0],a=o.leaves.map(g=>r.get(g)),i=new Set(o.leaves),l=g=>i.has(g.id)?[]:g.children.map(k=>r.get(k)),p=g=>[g,...l(g).flatMap(p)],s=e.roots.map(g=>r.get(g)),d=s.flatMap(p),f=n.tau==null?e.fitted:Y(e.taus,n.tau),c=[];if(e.columns.length&&Object.keys(n.patient).length)for(c.push(s[0]);!i.has(c.at(-1).id);)c.push(r.get(dt(e,c.at(-1),n.patient)));function x(g,k=f){let[$,M,...L]=t.numbers(k,g.row);return{median:$,mean:M,survival:e.reported.map((A,j)=>L.slice(3*j,3*j+3))}}let u=new Map(a.map(g=>[g,x(g,e.fitted).mean])),h=[...a].sort((g,k)=>u.get(k)-u.get(g)),y=n.selected.map(g=>r.get(g)).filter(g=>d.includes(g)),b=d.length===1?d:y,v=e.tipping.map(([g,k,...$])=>({tau:g,change:e.changes[k],pair:$.map(M=>r.get(M))})).filter(({pair:g})=>g.every(({id:k})=>i.has(k))&&b.every(k=>g.includes(k)||!i.has(k.id)));function w(g){let k=a.indexOf(g);return k<0?"var(--ink)":a.length<=ge?`var(--hue-${k})`:le(h.indexOf(g)/(a.length-1))}return{scene:e,arrays:t,state:n,step:o,frame:f,roots:s,leaves:a,present:d,selected:b,path:c,children:l,below:p,numbers:x,colour:w,tau:e.taus[f],dependent:f!==e.independent,tipping:v,curve:(g,k,$=f)=>t[g]($,k.row),observed:(g,k)=>t[g](k.row)}}var Te=12;function ce(e){let{selected:t,leaves:n}=e,r=t.some(o=>n.length>ge||!n.includes(o));return(t.length?t:n).map((o,a)=>[o,r?`var(--hue-${a})`:e.colour(o)])}var Ne=e=>Math.max(...e.map(([t])=>B(t.name)))+16;function Oe({scene:e},t,n,r){let o=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((l,p)=>p%o===0),i=a.map(l=>e.times[l]);return{ticks:a,...H({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...r})}}function xe(e,t){let{times:n,independent:r,ticks:o}=e.scene,a=ce(e),[i,l]=[e.selected.length>0,a.length<=Te],p=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),s=e.selected.length===1,d=l?Ne(a):24,f=Oe(e,t,"Survival",{left:Math.max(58,d+16),right:d,below:l?22+16*a.length:0});for(let[u,h]of a)f.add(s&&f.band(n,e.observed("least",u),e.observed("most",u),"bounds"),a.length<=5&&f.band(n,e.curve("lower",u),e.curve("upper",u),"band",h),i&&f.steps(n,e.observed("kaplan_meier",u),"observed"),p&&f.steps(n,e.curve("graphic",u),"thin",h),e.dependent&&l&&f.line(n,e.curve("fitted",u,r),"independent",h),f.line(n,e.curve("fitted",u),l?"fitted":"thin",h));if(l){let u=a.map(([h,y])=>({name:h.name,colour:y,y:f.y(e.curve("fitted",h).at(-1))}));f.add(ne(t-d,u,f.y(0)),E(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([h,y],b)=>[E(0,301+16*b,h.name,"tinted small",{color:y}),f.ticks.map(v=>E(f.x(n[v]),301+16*b,T(h.at_risk[o.indexOf(v)]),"small middle"))]))}let c=s?a[0][1]:"var(--ink)",x=he([["line fitted","Fitted",c],a.length<=5&&["area band","95% band",c],e.dependent&&l&&["line independent","Fitted at tau 0",c],p&&["line thin","Copula-graphic",c],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],s&&["area bounds","Bounds under any dependence"]]);return[f.root,x]}function je(e,t,n,r){let{taus:o,times:a,reported:i,horizon:l}=e.scene,p=[...i.map((g,k)=>[`Survival at ${O(a[g])}`,$=>$.survival[k],[0,1]]),[`Restricted mean to ${T(l)}`,({mean:g})=>[g],[0,l]],["Median",({median:g})=>[g<=a.at(-1)?g:NaN],[0,a.at(-1)]]],[s,d,f]=p[n],c=ce(e),x=c.length<=Te,u=x?Ne(c):24,h=H({width:t,height:270,xRange:[o[0],o.at(-1)],yRange:f,xLabel:e.scene.tau_axis,yLabel:s,right:u}),[y,b]=[h.y(f[1]),h.y(0)];h.add(F(h.x(0),y,h.x(0),b,"line independent"));let v=c.map(([g,k])=>{let $=o.map((A,j)=>d(e.numbers(g,j))),M=A=>$.map(j=>j[A]),L=$[e.frame]?.[0];return h.add(c.length<=5&&h.band(o,M(1),M(2),"band",k),h.line(o,M(0),x?"fitted":"thin",k),Number.isFinite(L)&&S("circle",{cx:h.x(e.tau),cy:h.y(L),r:x?4:2,class:"tinted",color:k})),{name:g.name,colour:k,y:h.y($.at(-1)[0])}});h.add(x&&ne(t-u,v,b));let w=p.map(([g],k)=>[k,g]);return[K(w,n,r,{"aria-label":"Measure","data-key":"measure"}),h.root]}function Fe(e){let t=({tau:o})=>Math.abs(o-(e.tau??0)),n=[...e.tipping].sort((o,a)=>t(o)-t(a));if(e.leaves.length<2)return null;if(!n.length)return z("No contrast between leaves tips over within this range of tau.");let r=n.slice(0,6).map(({tau:o,change:a,pair:[i,l]})=>m("li",{},m("b",{},`Tau ${D(o)}. `),`${i.name} against ${l.name}: ${a}.`));return[z("Tipping points, by the restricted mean:"),m("ul",{class:"tipping-points"},r),n.length>6&&z(`And ${n.length-6} more.`)]}function ze(e,t){let{times:n}=e.scene,r=e.selected.length?e.selected:e.leaves.slice(0,6),o=Math.min(r.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=r.map(l=>{let p=Oe(e,Math.min(Math.floor(t/o)-4,620),"Cumulative incidence",{height:r.length>2?190:250});for(let[s,,d]of a)p.add(p.steps(n,e.observed(`observed_${s}`,l),"thin",d),p.line(n,e.observed(`fitted_${s}`,l),"fitted dashed",d));return m("figure",{},m("figcaption",{},l.name),p.root)});return[m("div",{class:"panels"},i),he(a.flatMap(([,l,p])=>[["line thin",`${l}, observed`,p],["line fitted dashed",`${l}, as fitted`,p]])),z("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function Le({scene:{importance:e}},t){let n=t>=640?Math.floor(t/2)-4:t,r=e.charts.map(({items:o,caption:a})=>G(o,n,a,{bars:!0}));return[m("div",{class:"panels"},r),z(e.note)]}function Re({scene:{effects:e}},t){let n=Math.floor(t/Math.max(Math.floor(t/290),1))-4,r=e.panels.flatMap(({survival:l})=>l),o=[Math.max(Math.min(...r)-.03,0),Math.min(Math.max(...r)+.03,1)];function a({name:l,values:p,survival:s}){if(typeof p[0]=="string"){let u=p.map((h,y)=>({name:h,value:s[y]}));return G(u,n,e.caption,{span:o,height:200})}let d=.04*(p.at(-1)-p[0]||1),f=[p[0]-d,p.at(-1)+d],c=H({width:n,height:200,xRange:f,yRange:o,xLabel:l,yLabel:e.caption}),x=(u,h)=>S("circle",{cx:c.x(u),cy:c.y(s[h]),r:2.5,class:"tinted"});return c.add(c.line(p,s,"fitted","var(--hue-0)"),S("g",{color:"var(--hue-0)"},p.map(x))),c.root}let i=e.panels.map(l=>m("figure",{},m("figcaption",{},l.name),a(l)));return[m("div",{class:"panels"},i),z("Partial dependence: mean survival if every subject had that value.")]}var pt=["Check of fit","Competing splits","Importance","Effects"],ut=([e,t,n])=>[D(e),Number.isFinite(t)&&m("span",{class:"muted"},` (${D(t)}\u2013${D(n)})`)],be=(e,t)=>m("b",{class:"name",style:`color:${t}`},e.name);function De({scene:e}){return[["n",t=>T(t.n)],["Events",t=>T(t.events)],["Dropouts",t=>T(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${O(e.times[t])}`,(r,o)=>ut(o.survival[n])]),["Median",(t,n)=>ie(n.median)],[`Restricted mean to ${T(e.horizon)}`,(t,n)=>T(n.mean)]]}function mt(e,t){let n=De(e),r=e.leaves.map(o=>{let a=e.numbers(o),i=[be(o,e.colour(o)),o.rule,...n.map(([,l])=>l(o,a))];return ee(i,{class:e.path.includes(o)&&"lit",onclick:()=>t.set({selected:[o.id]})})});return Q(["","Rule",...n.map(([o])=>o)],r,{class:"leaves"})}function ft(e){let t=ce(e),n=t.map(([o,a])=>[be(o,a),o,e.numbers(o)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let r=De(e).map(([o,a])=>ee([o,...n.map(([,i,l])=>a(i,l))]));return[t.map(([o,a])=>m("p",{class:"rule"},be(o,a)," ",o.rule)),Q(["",...n.map(([o])=>o)],r,{class:"facts"})]}function ht(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:r,splits:[o,a]})=>[r,o.text,T(o.statistic),a?.text??"\u2013",T(a?.statistic)];return Q(["","Split","Statistic","Closest rival","Statistic"],t.map(r=>ee(n(r))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return z(`${n.name} has no split: it is too small, or none had enough evidence.`);let r=a=>a?"":t.includes(n)?"made":"pruned",o=n.splits.map(({text:a,statistic:i},l)=>ee([l+1,a,T(i),r(l)]));return Q([n.name,"Split, then rival covariates","Statistic",""],o,{class:"splits"})})}function _e(e,t,n){let r=e>=760?Math.min(e-370,680):e;return m("div",{class:"beside"},m("div",{style:`width:${r}px`},t(r)),m("div",{class:"aside"},n))}function Ie(e){let[t,n]=[m("div",{class:"tabs"}),m("div",{class:"detail-body"})],[r,o]=["Survival",0];function a(i){let l=n.clientWidth,p=u=>{o=u,a(i)},s={Survival:()=>i.selected.length?_e(l,u=>xe(i,u),ft(i)):[xe(i,Math.min(l,960)),mt(i,e)],"Across tau":()=>_e(l,u=>je(i,u,o,p),Fe(i)),"Check of fit":()=>ze(i,l),"Competing splits":i.scene.nodes[0].splits.length&&(()=>[ht(i),z("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]),Importance:i.scene.importance&&(()=>Le(i,l)),Effects:i.scene.effects&&(()=>Re(i,l))},d=u=>()=>{r=u,a(i)},f=Object.keys(s).filter(u=>s[u]);C(t,f.map(u=>N(u,d(u),{"aria-pressed":String(u===r)})),i.selected.length>0&&i.present.length>1&&N("Show all",()=>e.set({selected:[]}),{class:"last"}));let c=pt.includes(r),x=i.scene.labels[c?i.scene.fitted:i.frame];C(n,s[r](),z(c&&"Of the model as fitted, whatever the slider says. ",x))}return{element:m("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function Pe(e){let[t,n]=[m("div",{class:"fields"}),m("p",{role:"status",class:"outcome"})],r=m("details",{class:"patient"},m("summary",{},"Follow one patient"),t,n),[o,a]=["",null];function i(s,d){let f=Object.entries(e.get().patient).filter(([x])=>x!==s),c=Object.fromEntries(d==null?f:[...f,[s,d]]);a=JSON.stringify(c),e.set({patient:c})}function l({name:s,kind:d,levels:f},c){let x=Object.hasOwn(c,s)?c[s]:null,u={"data-key":`value ${s}`};if(d!=="numeric"){let y=[[null,"missing"],...f.map(b=>[b,b])];return J(s,K(y,x,b=>i(s,b),u))}return J(s,m("input",{type:"number",step:"any",placeholder:"missing",value:x,oninput:({target:y})=>i(s,Number.isFinite(y.valueAsNumber)?y.valueAsNumber:null),...u}))}function p(s){let{scene:d,state:f,path:c}=s,x=[...new Set(s.present.filter(y=>s.children(y).length).map(({column:y})=>y))];r.hidden=!x.length,(o!==String(x)||a!==JSON.stringify(f.patient))&&([o,a]=[String(x),JSON.stringify(f.patient)],C(t,x.map(y=>l(d.columns[y],f.patient)),N("Clear",()=>e.set({patient:{}}))),r.open||=c.length>0);let u=c.at(-1),h=u&&s.numbers(u).survival.map(([y],b)=>`${D(y)} at ${O(d.times[d.reported[b]])}`);C(n,u?[m("b",{},u.name),`: ${u.rule}. Survival ${h.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:r,update:p}}var He=8,V=40;function de(e,t,n){let r=0,o=d=>n(R(d,0,t.length-1)),a=m("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let d=Y(t,a.valueAsNumber);a.value=t[d],o(r=d)},onkeydown(d){let f={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[d.key];f&&(d.preventDefault(),o(r=R(r+f,0,t.length-1)))}}),[i,l,p]=[m("div",{class:"heading"}),S("svg",{height:66,"aria-hidden":"true"}),m("div",{class:"note"})],s=m("div",{class:"track"},l,a);return{element:m("div",{class:"slider"},i,s,p),scale:()=>_([t[0],t.at(-1)],[He,s.clientWidth-He]),show(d,f,c){[r,a.value]=[d,t[d]],a.setAttribute("aria-valuetext",f),C(i,m("span",{},e," ",m("output",{},f)),c.tools),C(l,c.drawing),C(p,c.foot)}}}var pe=(e,t)=>t.map(n=>[F(e(n),V,e(n),V+6,"axis"),E(e(n),V+22,O(n),"muted small middle")]),Be=(e,t,n)=>{let r=te(e,_([0,1],[V,6]));return[r.band(t,t.map(()=>0),n,"band","var(--hue-0)"),r.line(t,n,"thin","var(--hue-0)")]},oe=(e,t,n)=>m("span",{class:"key"},m("b",{style:`color:${t}`},e),` ${n}`);function We(e,t){let{taus:n,profile:r}=e,o=de("Kendall's tau",n,p=>t.set({tau:n[p]})),a=[n[0],n.at(-1)],i=[...r.tau.keys()].filter(p=>r.tau[p]>=a[0]&&r.tau[p]<=a[1]);function l(p,s){let d=o.scale(),f=new Set(p.tipping.map(({tau:h})=>Math.round(d(h)))),c=[Be(d,i.map(h=>r.tau[h]),i.map(h=>r.likelihood[h])),pe(d,Z(a,R(d(a[1])/60,3,8))),F(d(0),4,d(0),V,"line independent"),[...f].map(h=>S("path",{d:`M${h},${V-4}${f.size>30?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],x=[oe("\u2506","var(--muted)","independence"),i.length>0&&oe("\u25E2","var(--hue-0)",r.caption),f.size>0&&oe("\u25BC","var(--hue-1)","a contrast tips over")],u=p.tau===void 0;o.show(u?e.independent:p.frame,u?"as fitted":D(p.tau),{drawing:c,foot:x,tools:s})}return{element:o.element,update:l}}function Ue(e,t){let{steps:n}=e,r=[...n.keys()],o=de("Pruning",r,s=>t.set({step:n[s].step})),a=n.map(({score:s})=>s??NaN),i=a.filter(Number.isFinite),l=_([Math.min(...i),Math.max(...i)],[.05,1]);function p(s){let d=o.scale(),f=n.findIndex(({step:h})=>h===e.step),c=Math.ceil(n.length/Math.max(d(r.at(-1))/34,1)),x=[Be(d,r,a.map(l)),r.filter(h=>h%c===0).map(h=>pe(()=>d(h),[n[h].leaves.length])),F(d(f),4,d(f),V,"line independent")],u=[oe("\u2506","var(--muted)","as fitted"),i.length>1&&oe("\u25E2","var(--hue-0)",`${e.score}: ${T(s.step.score)}`)];o.show(n.indexOf(s.step),se(s.leaves.length,"leaf","leaves"),{drawing:x,foot:u})}return{element:o.element,update:p}}var I=10,q={narrowest:138,widest:210,height:142,level:76},P={width:330,height:40},re=21;function gt(e){let t=[],n=0;function r(o,a,i){let l={node:o,depth:a,parent:i};return t.push(l),l.folded=e.state.collapsed.includes(o.id)&&e.children(o).length>0,l.children=l.folded?[]:e.children(o).map(p=>r(p,a+1,l)),l.tip=!l.children.length,l.along=l.tip?n++:(l.children[0].along+l.children[1].along)/2,l}return e.roots.forEach(o=>r(o,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:o})=>o))}}function Ke(e,t,[n,r,o,a]){let{times:i,independent:l}=e.scene,p=te(_([0,i.at(-1)],[n,o]),_([0,1],[a,r])),s=e.colour(t);return[[r,(r+a)/2].map(d=>F(n,d,o,d,"grid")),F(n,a,o,a,"axis"),p.band(i,e.curve("lower",t),e.curve("upper",t),"band",s),e.dependent&&p.line(i,e.curve("fitted",t,l),"independent"),p.line(i,e.curve("fitted",t),"fitted",s)]}function Ve(e,{node:t,folded:n}){let r=e.below(t).filter(o=>e.leaves.includes(o)).length;return{title:n?`${t.name} \xB7 ${r} leaves`:t.name,size:`n = ${T(t.n)}, ${se(t.events,"event")}`,middle:`median ${ie(e.numbers(t).median)}`}}var ue=(e,t,n,r,o)=>S("rect",{x:e,y:t,width:n,height:r,rx:o,class:"box"}),xt=e=>[ue(-13,-10,26,20,10),E(0,4,e.id,"middle small")];function bt(e,{places:t,tips:n,depth:r},o){let a=R((o-I)/n-I,q.narrowest,q.widest),{times:i,ticks:l}=e.scene,[p,s]=[i[l.at(-1)],a/2],d=r?r*q.level+22:I;for(let c of t)c.x=I+s+c.along*(a+I),c.y=c.tip?d:24+c.depth*q.level;let f=c=>{let x=W(e.scene.columns[c.column].name,a-10);return[x,Math.max(B(x)/2+16,26)]};return{width:I+n*(a+I),height:d+q.height+I,toggle:c=>c.tip?[s-13,14]:[0,re],edge({x:c,y:x,parent:u,node:h}){let[y,b]=[u.y+re,Math.sign(c-u.x)],v=W(h.branch,Math.min(2*Math.abs(c-u.x),a*1.1)-8);return{d:`M${u.x},${u.y}V${y}H${c-8*b}Q${c},${y} ${c},${y+8}V${x}`,labels:E(c,y+25,v,"halo small middle")}},body(c){let{node:x}=c;if(!c.tip){let[v,w]=f(x);return[ue(-w,-13,2*w,26,13),E(0,4,v,"middle strong"),E(w+4,-5,x.id,"muted small")]}let{title:u,size:h,middle:y}=Ve(e,c),b=[30-s,46,s-12,108];return[ue(-s,0,a,q.height,6),E(10-s,18,W(u,a-34),"strong tinted",{color:e.colour(x)}),E(10-s,34,W(h,a),"muted small"),Ke(e,x,b),[1,.5,0].map(v=>E(b[0]-4,111-62*v,v,"muted tiny end")),[0,p].map(v=>E(_([0,i.at(-1)],[b[0],b[2]])(v)+(v?8:0),119,O(v),`muted tiny ${v?"end":"middle"}`)),E(10-s,134,y,"small")]}}}function vt(e,{places:t,tips:n,depth:r},o){let a=R((o-P.width-50)/Math.max(r,1)-46,96,260),i=({node:s,parent:d})=>[e.scene.columns[d.node.column].name,s.branch],l=[I+14];for(let s=1;s<=r;s++){let d=t.filter(f=>f.depth===s).flatMap(i).map(B);l.push(l.at(-1)+R(Math.max(...d),24,a)+re+22)}for(let s of t)s.x=l[s.depth]-(s.tip?13:0),s.y=I+P.height/2+s.along*(P.height+4);let p=O(e.scene.times[e.scene.reported[0]]);return{width:l.at(-1)+P.width,height:2*I+n*(P.height+4),toggle:s=>s.tip?[P.width-12,-8]:[re,0],edge(s){let{x:d,y:f,parent:c}=s,[x,u]=[c.x+re,Math.sign(f-c.y)],[h,y]=i(s).map(b=>W(b,l[s.depth]-x-18));return{d:`M${c.x},${c.y}H${x}V${f-8*u}Q${x},${f} ${x+8},${f}H${d}`,labels:[E(x+9,f-5,h,"small"),E(x+9,f+13,y,"small muted")]}},body(s){let{node:d}=s;if(!s.tip)return xt(d);let{title:f,size:c,middle:x}=Ve(e,s),u=D(e.numbers(d).survival[0][0]);return[ue(0,-P.height/2,P.width,P.height,5),Ke(e,d,[7,-15,80,15]),E(88,-3,f,"strong tinted",{color:e.colour(d)}),E(88,12,c,"muted small"),!s.folded&&E(P.width-8,-3,`S(${p}) = ${u}`,"small end"),E(P.width-8,12,x,"muted small end")]}}}function yt(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,r]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:o,clientY:a})=>e.scrollTo(n-o,r-a),e.onlostpointercapture=()=>e.onpointermove=null})}function qe(e){let[t,n,r,o,a]=[null,!1,null,null,null],i=m("div",{class:"viewport"}),l=m("div",{class:"tools"});yt(i);let p=()=>Math.min(1,(i.clientWidth-2)/a.width),s=()=>t??Math.max(p(),.85);function d(b){let v=R(b,.1,2.5)/s(),[w,g]=[i.clientWidth/2,i.clientHeight/2],[k,$]=[(i.scrollLeft+w)*v-w,(i.scrollTop+g)*v-g];t=s()*v,h(o),i.scrollTo(k,$)}i.addEventListener("wheel",b=>{!b.ctrlKey&&!b.metaKey||(b.preventDefault(),d(s()*Math.exp(-R(b.deltaY,-40,40)/250)))});function f({id:b},v){let w=o.selected.map($=>$.id),g=w.filter($=>$!==b),k=n||v.shiftKey||v.ctrlKey||v.metaKey;r=b,g.length<w.length&&(k||!g.length)?e.set({selected:g}):e.set({selected:k?[...g.slice(0,1),b]:[b]})}function c({id:b},v){e.set({collapsed:[...o.state.collapsed.filter(w=>w!==b),...v?[b]:[]]})}function x(b,v,w){let g={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[b.key];if(g)r=(w[w.indexOf(v)+g]??v).node.id,i.querySelector(`[data-node="${r}"]`).focus();else if(b.key==="Enter"||b.key===" ")f(v.node,b);else if(b.key==="-"||b.key==="+")c(v.node,b.key==="-");else if(b.key==="Escape")e.set({selected:[]});else return;b.preventDefault()}function u(b,v){let{node:w,x:g,y:k}=b,$={class:`node${o.path.includes(w)?" lit":""}`,transform:`translate(${g},${k})`,role:"button",tabindex:w.id===r?0:-1,"aria-label":`${w.name}: ${w.rule}`,"aria-pressed":String(o.selected.includes(w)),"data-node":w.id,"data-key":`node ${w.id}`,onclick:j=>f(w,j),onkeydown:j=>x(j,b,v)},[M,L]=a.toggle(b),A={class:"toggle",transform:`translate(${g+M},${k+L})`,"data-fold":w.id};return[S("g",$,S("title",{},$["aria-label"]),a.body(b)),o.children(w).length>0&&S("g",{...A,onclick:()=>c(w,!b.folded)},S("title",{},b.folded?"Expand":"Collapse"),S("circle",{r:6.5}),S("path",{d:b.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function h(b){o=b;let v=gt(o),{places:w,tips:g}=v,k=i.clientWidth-2;a=(.85*g*(q.narrowest+I)<=k||!v.depth?bt:vt)(o,v,k),w.some(({node:A})=>A.id===r)||(r=w[0].node.id);let $=w.filter(({parent:A})=>A).map(A=>({node:A.node,...a.edge(A)})),M=A=>o.path.includes(A);$.sort((A,j)=>M(A.node)-M(j.node)),C(i,S("svg",{width:a.width*s(),height:a.height*s(),viewBox:`0 0 ${a.width} ${a.height}`},$.map(({node:A,d:j})=>S("path",{d:j,class:M(A)?"edge lit":"edge"})),$.map(({node:A,labels:j})=>S("g",{},S("title",{},A.condition),j)),w.map(A=>u(A,w))));let L=()=>{n=!n,h(o)};C(l,wt(o),o.present.length>1&&[N("Compare",L,{"aria-pressed":String(n),title:"Each click then adds a second node"}),N("\u2212",()=>d(s()/1.25),{"aria-label":"Zoom out"}),N("+",()=>d(s()*1.25),{"aria-label":"Zoom in"}),N("Fit",()=>d(Math.min(p(),520/a.height)),{title:"Show the whole tree"})])}function y({id:b}){let v=i.querySelector(`[data-node="${b}"]`)?.getBoundingClientRect(),w=i.getBoundingClientRect();!v||v.top>=w.top&&v.bottom<=w.bottom&&v.left>=w.left&&v.right<=w.right||i.scrollBy(v.x-w.x+(v.width-w.width)/2,v.y-w.y+(v.height-w.height)/2)}return{element:m("section",{class:"tree","aria-label":"Groups"},i,l),update:h,reveal:y}}function wt({scene:e,step:t,present:n,dependent:r}){let o=e.importance?"Subjects by out-of-bag risk. Click a group":"Click a node",a=t.step===e.step?"No split was worth its cost.":"Pruned to the root.",i=n.length>1?`${o} for details; shift-click a second to compare.`:a;return m("span",{class:"note"},i,r&&" Dashed: under independence.")}function Je(e,t,n){let r=m("p",{class:"status",role:"status"}),o=m("details",{class:"verdict"},m("summary",{},e.verdict),m("p",{},e.reason)),a=We(e,n),i=e.steps.length>1&&Ue(e,n),l=e.single?null:qe(n),[p,s]=[Pe(n),Ie(n)],d;function f({frame:u,state:h}){let{copulas:y,regrow:b,restore:v}=h.offers,w={disabled:!!h.busy};return[u!==e.fitted&&N("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),y&&K(y.map(g=>[g,g[0].toUpperCase()+g.slice(1)]),e.copula,g=>n.set({copula:g}),{"aria-label":"Copula","data-key":"copula"}),b&&N("Regrow at this tau",()=>n.ask("regrow"),w),v&&N("Original tree",()=>n.ask("restore"),w)]}function c(){let u=Ae(e,t,n.get());C(r,e.labels[u.frame]),r.classList.toggle("supposed",u.frame!==e.fitted),a.update(u,f(u));for(let b of[i,l,p,s])b&&b.update(u);let h=u.path.at(-1)??u.selected.at(-1)??u.roots[0],y=!u.path.length&&!u.selected.length;h.id!==d&&!(y&&d!==void 0)&&l?.reveal(h),d=h.id}let x=m("div",{class:"controls"},a.element,i&&i.element);return{element:m("div",{},r,o,x,l?.element,p.element,s.element),update:c}}var ve=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],kt=e=>ve[R(Math.floor(e*10),0,9)],X=(e,...t)=>m("figure",{},m("figcaption",{},e),t),U=e=>[e[0],e.at(-1)];function $t(e,t,n,r){let[o,a]=[Math.floor(n),Math.floor(r)],i=l=>e[l+o]+(n-o)*(e[l+o+1]-e[l+o]);return i(a*t)+(r-a)*(i((a+1)*t)-i(a*t))}function Mt({grids:e,times:t},n,r,o){let[a,i]=e,l=n.surface(r),p=`Survival at ${O(t[r])}`;if(!i){let v=H({width:o,height:300,xRange:U(a),xLabel:"Direction 1",yLabel:"Survival"});return v.add(v.line(a,l,"fitted","var(--hue-0)")),X(p,v.root)}let s=H({width:o,height:300,xRange:U(a),yRange:U(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:p}),[[d,f],[c,x]]=[U(a).map(s.x),U(i).map(s.y)],[u,h]=[_([d,f],[0,a.length-1]),_([c,x],[0,i.length-1])],y=new Map(ve.map(v=>[v,""]));for(let v=x;v<c;v+=2){let[w,g]=[d,void 0];for(let k=d;k<=f+1;k++){let $=k<f?kt($t(l,a.length,u(k),h(v+1))):void 0;$!==g&&(g&&y.set(g,`${y.get(g)}M${w},${v}H${k}v2H${w}Z`),[w,g]=[k,$])}}let b=v=>262-252*v;return s.add([...y].map(([v,w])=>S("path",{d:w,fill:v,"shape-rendering":"crispEdges"})),ve.map((v,w)=>S("rect",{x:o-52,y:b((w+1)/10),width:12,height:25.2,fill:v})),[0,.2,.4,.6,.8,1].map(v=>E(o-35,b(v)+4,v,"muted small"))),X(p,s.root)}function St({grids:e,times:t},n,r,o){let[a,i,l,p]=[0,1,2,3].map(h=>n.subjects(h)),s=e.length<2,d=s?[0,Math.max(...l)]:U(e[1]),f=H({width:o,height:300,xRange:U(e[0]),yRange:d,xLabel:"Direction 1",yLabel:s?"Time":"Direction 2",description:"Subjects"}),c={followed:"",censored:"",failed:""};a.forEach((h,y)=>{let[b,v]=[f.x(a[y]).toFixed(1),f.y((s?l:i)[y]).toFixed(1)],w=l[y]>t[r]?"followed":p[y]?"failed":"censored";c[w]+=w==="failed"?`M${b},${v}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${b},${v}h0`}),f.add(Object.entries(c).map(([h,y])=>S("path",{d:y,class:`dots ${h}`})));let x=(h,y,b)=>m("li",{},m("b",{style:`color:var(${y})`},h),b),u=[x("\u2715","--hue-1","had the event"),x("\u25CF","--hue-0","still followed"),x("\u25CF","--muted","censored")];return X(`Subjects at ${O(t[r])}`,f.root,m("ul",{class:"legend"},u))}function Et({times:e,profiles:t},n,r,o){let a=H({width:o,height:300,xRange:U(e),xLabel:"Time",yLabel:"Survival",right:64}),i=t.map((l,p)=>{let[s,d]=[n.profiles(p),le(p/Math.max(t.length-1,1))];return a.add(a.line(e,s,"fitted",d),S("circle",{cx:a.x(e[r]),cy:a.y(s[r]),r:3.5,class:"tinted",color:d})),{name:O(l),colour:d,y:a.y(s.at(-1))}});return a.add(F(a.x(e[r]),a.y(0),a.x(e[r]),a.y(1),"line independent"),ne(o-64,i,a.y(0))),X(t.length>1?"Survival at five values of direction 1":"Survival",a.root)}function Ct(e,t){let n=e.evidence.map((r,o)=>({name:`${o} direction${o===1?"":"s"}`,value:r}));return X("Evidence for each dimension",G(n,t,"Log evidence against no direction",{bars:!0}))}function Ye(e,t,n){let{times:r,loadings:o,grids:a}=e,i=r.length>0&&de("Time",r,f=>n.set({time:r[f]}));i&&i.element.classList.add("plain");let[l,p]=[m("div",{class:"panels"}),m("div",{class:"panels"})];function s(){let f=p.clientWidth,c=Math.floor(f/R(Math.floor(f/380),1,2))-4,x=e.evidence.length>1&&Ct(e,c),u=o.length%2===1;if(C(l,o.map(({name:y,items:b})=>X(y,G(b,c,"Loading for one standard deviation"))),u&&x),!i)return;let h=Y(r,n.get().time??e.time);i.show(h,O(r[h]),{drawing:pe(i.scale(),Z(U(r),6))}),C(p,a.length>0&&Mt(e,t,h,c),t.subjects&&St(e,t,h,c),Et(e,t,h,c),!u&&x)}let d=m("p",{class:"status"},e.label);return{element:m("div",{},d,l,i&&i.element,p,e.notes.map(f=>z(f))),update:s}}var Ze=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
.halo {
  stroke: var(--wash);
  stroke-width: 6;
  stroke-linejoin: round;
  paint-order: stroke;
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
figure {
  margin: 6px 0;
}
figcaption {
  width: 0;
  min-width: 100%;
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
`;var En=1,Tt={groups:Je,reduction:Ye},Ge={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},Xe={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}},Nt=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Ot(){let e=m("pre",{tabindex:0}),t=N("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=m("div",{class:"code",hidden:!0},e,t),r=N("Code",()=>r.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:r,listing:e}}function Qe(e,t){let n=m("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[r,o,a]=[m("header"),m("div"),m("div",{class:"stage"})],[i,l]=[t.get().table&&Ce(t),Ot()],p=m("div",{class:"frame"},i?.element,o,r,l.element,a);n.attachShadow({mode:"open"}).append(m("style",{},Ze),p),e.append(n);let[s,d,f,c,x]=[null,null,!1,"",0],u=g=>{[d,c]=[null,`This model cannot be drawn: ${g.message}. If it comes from a file, the file is damaged.`],C(a),y()};async function h(g){if([s,d,c]=[g,null,""],!s?.kind)return[r,a].forEach($=>C($));let k=await we(g.arrays);s===g&&(d=Tt[s.kind](s,k,t),C(r,m("h2",{},s.title),m("span",{class:"muted"},s.subtitle),l.toggle),C(a,d.element),i&&(i.element.open=!1),b())}function y(){let{error:g,warning:k,busy:$,progress:M}=t.get();C(o,(g||c)&&m("p",{class:"error",role:"alert"},g||c),k&&m("p",{class:"status supposed"},k),$&&m("p",{class:"busy",role:"status"},m("progress",{value:M}),$)),a.classList.toggle("stale",!!$)}function b(){let g=t.get();g.scene!==s&&h(g.scene).catch(u),i?.update(),y();try{if(!d||!p.clientWidth)return;l.listing.textContent=ke(s,g),d.update()}catch(k){u(k)}}function v(){f||(f=!0,requestAnimationFrame(()=>{f=!1,b()}))}let w=new ResizeObserver(()=>x!==(x=p.clientWidth)&&v());return w.observe(p),t.listen(v),b(),()=>{w.disconnect(),n.remove()}}function jt(e,t,n={}){Object.assign(n,{...Ge,...Xe,...n,scene:t});let r;return Qe(e,{get:()=>n,set:o=>r(Object.assign(n,o)),listen:o=>r=o})}function Ft({model:e,el:t}){let n=[...Object.keys(Ge),...Object.keys(Xe),...Nt];return t.append(m("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),Qe(t,{get:()=>Object.fromEntries(n.map(r=>[r,e.get(r)])),set(r){for(let[o,a]of Object.entries(r))e.set(o,a);e.save_changes()},listen:r=>n.forEach(o=>e.on(`change:${o}`,r)),ask:(r,o,a)=>e.send({action:r,...o},void 0,a)})}var Cn={render:Ft};typeof copsurvtreeReady=="function"&&copsurvtreeReady(jt);export{En as SCENE_VERSION,Cn as default,jt as draw};
