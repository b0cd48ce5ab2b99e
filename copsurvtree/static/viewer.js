// Built by js/build.mjs from js/src (45fad6a868eec77dd2e48d59d4514bbace328ae855f9eac80c18d27c47e930c2). Do not edit.
var Me={int16:Int16Array,float32:Float32Array},lt=2**28;async function ct(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),r=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),o=new Uint8Array(t),a=0;for(let i;!(i=await r.read()).done;a+=i.value.length)o.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return o.buffer}async function dt({dtype:e,shape:t,data:n,unit:r}){let o=t.reduce((s,m)=>s*m,Me[e].BYTES_PER_ELEMENT);if(!(o<=lt))throw new Error("an array is too large");let a=new Me[e](await ct(n,o)),i=t.at(-1);return(...s)=>{let m=i*s.reduce((x,d,y)=>x*t[y]+d,0),c=a.subarray(m,m+i);if(!r)return Array.from(c);let p=0;return Array.from(c,x=>(p+=x)<0?NaN:p*r)}}async function Se(e){let t=Object.entries(e).map(async([n,r])=>[n,await dt(r)]);return Object.fromEntries(await Promise.all(t))}var le=e=>Array.isArray(e)?`[${e.map(le).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${le(t)}: ${le(n)}`).join(", ")}}`:JSON.stringify(e),pt=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function Ee(e,t){let n=e.settings.filter(r=>pt(t[r])).map(r=>`, ${r}=${le(t[r])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}function Ce(e,t,n){for(let[r,o]of Object.entries(t??{}))r.startsWith("on")?e.addEventListener(r.slice(2),o):o!==!1&&o!=null&&e.setAttribute(r,o===!0?"":o);return e.append(...Ae(n)),e}var Ae=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),g=(e,t,...n)=>Ce(document.createElement(e),t,n),S=(e,t,...n)=>Ce(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function T(e,...t){let n=e.getRootNode().activeElement,r=n&&e.contains(n)&&n.dataset.key;e.replaceChildren(...Ae(t)),r&&e.querySelector(`[data-key="${CSS.escape(r)}"]`)?.focus({preventScroll:!0})}var O=(e,t,n)=>g("button",{type:"button",onclick:t,"data-key":e,...n},e),J=(e,t)=>g("label",{class:"field"},g("span",{title:e},e),t);function U(e,t,n,r){let o=e.map(([i,s])=>g("option",{selected:i===t},s));return g("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...r},o)}function ne(e,t,n){let r=g("tr",{},e.map(o=>g("th",{scope:"col"},o)));return g("div",{class:"wide"},g("table",n,g("thead",{},r),g("tbody",{},t)))}var oe=(e,t)=>g("tr",t,e.map(n=>g("td",{},n))),F=(...e)=>g("p",{class:"note"},e),ut=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),mt=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),ft=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),ht=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),xe=e=>e.replace("-","\u2212"),A=e=>Number.isFinite(e)?xe((Math.abs(e)>=100?mt:ut).format(e)):"\u2013",j=e=>xe((Math.abs(e)>=1e5?ht:ft).format(e)),P=e=>Number.isFinite(e)?xe(e.toFixed(2).replace("-0.00","0.00")):"\u2013",ce=e=>e===1/0?"not reached":A(e),de=(e,t,n=`${t}s`)=>`${A(e)} ${e===1?t:n}`,R=(e,t,n)=>Math.min(Math.max(e,t),n),Y=(e,t)=>e.reduce((n,r,o)=>Math.abs(r-t)<Math.abs(e[n]-t)?o:n,0),Ne=new OffscreenCanvas(1,1).getContext("2d");Ne.font="12px system-ui, sans-serif";var Te=new Map,I=e=>Te.get(e)??Te.set(e,Ne.measureText(e).width).get(e);function q(e,t){if(I(e)<=t)return e;let n=Array.from(e).slice(0,Math.ceil(t/4));for(;n.length&&I(`${n.join("")}\u2026`)>t;)n.pop();return`${n.join("").trimEnd()}\u2026`}function Z(e,t,n){if(I(e)<=t)return[e];let r=[""];for(let a of e.split(/(?<=[\s_/])/))if(r.at(-1)&&I(r.at(-1)+a.trimEnd())>t&&r.push(""),r[r.length-1]+=a,r.length>n)break;let o=e.indexOf(" = ");return r.length>n&&n>1&&o>0?[...Z(e.slice(0,o),t,n-1),q(e.slice(o+1),t)]:(r.splice(n-1,2,...r.length<n?[]:[r.slice(n-1).join("")]),r.map(a=>q(a.trimEnd(),t)))}var Oe=2**20,gt=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],be=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${A(e)}`])];async function xt(e,t){for(let n=0;n===0||n<e.size;n+=Oe){let r=await e.slice(n,n+Oe).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[r])}}function je(e){let t=g("div"),n=g("details",{class:"form",open:!0},g("summary",{},"Data and model"),t),r;function o(i,s,m){let c=e.get()[s],p=d=>({target:y})=>{let l=e.get()[s].filter(u=>u!==d);e.set({[s]:y.checked?[...l,d]:l})},x=m.map(({value:d,remark:y})=>g("label",{class:"tick"},g("input",{type:"checkbox",checked:c.includes(d),onchange:p(d),"data-key":`${s} ${d}`}),d,y&&g("span",{class:"muted"},`(${y})`)));return g("fieldset",{},g("legend",{},i),x)}function a(){let i=e.get(),{table:s,time_column:m,status_column:c,event:p,dropout:x,covariates:d,estimator:y,assume:l,busy:u}=i,h=JSON.stringify([s,m,c,p,x,d,y,l,!u]);if(h===r)return;r=h;let b=(M,z,C)=>J(M,U(C,i[z],N=>e.set({[z]:N}),{"data-key":z})),v=[[null,"Choose\u2026"],...s.columns.map(M=>[M,M])],k=s.codes.map(([M,z])=>({value:M,remark:`n = ${A(z)}`})),f=s.columns.filter(M=>M!==m&&M!==c),w=new Map(s.doubts),$=({target:M})=>M.files.length&&xt(M.files[0],e);T(t,g("div",{class:"fields"},J(s.columns.length?"Another file":"Data file",g("input",{type:"file",onchange:$})),F(s.caption)),s.columns.length>0&&[g("div",{class:"fields"},b("Time","time_column",v),b("Status","status_column",v)),k.length>0&&[o("Event","event",k),o("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",k.filter(({value:M})=>!p.includes(M)))],o("Covariates","covariates",f.map(M=>({value:M,remark:w.get(M)}))),g("div",{class:"fields"},b("Model","estimator",gt),y!=="reduction"&&b("Kendall's tau","assume",be.some(([M])=>M===l)?be:[...be,[l,String(l)]]),O("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!u}))])}return{element:n,update:a}}var D=([e,t],[n,r])=>o=>n+(o-e)/(t-e||1)*(r-n);function G([e,t],n=5){let r=(t-e||1)/n,o=10**Math.floor(Math.log10(r)),a=o*[1,2,2.5,5,10].find(m=>m*o>=r),i=Math.ceil(e/a-1e-9),s=Math.floor(t/a+1e-9)-i+1;return Array.from({length:s},(m,c)=>+((i+c)*a).toPrecision(10))}function re(e,t){let n=(a,i)=>`${e(a).toFixed(1)},${t(i).toFixed(1)}`;function r(a,i,s){let m=c=>Number.isFinite(i[c-1])?s?`H${e(a[c]).toFixed(1)}L`:"L":"M";return i.map((c,p)=>Number.isFinite(c)?m(p)+n(a[p],c):"").join("")}let o=(a,i,s)=>S("path",{d:a,class:i,color:s});return{x:e,y:t,line:(a,i,s,m)=>o(r(a,i,!1),`line ${s}`,m),steps:(a,i,s,m)=>o(r(a,i,!0),`line ${s}`,m),band(a,i,s,m,c){let p=[...a.keys()].filter(d=>Number.isFinite(i[d]+s[d])),x=[...p.map(d=>n(a[d],s[d])),...p.reverse().map(d=>n(a[d],i[d]))];return x.length?o(`M${x.join("L")}Z`,`area ${m}`,c):null}}}var E=(e,t,n,r,o)=>S("text",{x:e,y:t,class:r,...o},n),ae=14,pe=(e,t,n,r)=>n.map((o,a)=>E(e,t+4+ae*(a-(n.length-1)/2),o,r)),L=(e,t,n,r,o,a)=>S("line",{x1:e,y1:t,x2:n,y2:r,class:o,color:a});function B({width:e,height:t,xRange:n,yRange:r=[0,1],xTicks:o,yTicks:a,xLabel:i,yLabel:s,...m}){let{left:c=58,right:p=24,below:x=0,description:d}=m,y=D(n,[c,e-p]),l=D(r,[t-38,10]),u=S("svg",{width:e,height:t+x,role:"img","aria-label":d??`${s} against ${i}`},(a??G(r,4)).map(h=>[L(c,l(h),e-p,l(h),"grid"),E(c-7,l(h)+4,j(h),"muted end")]),L(c,t-38,e-p,t-38,"axis"),(o??G(n,Math.max((e-c)/75,3))).map(h=>[L(y(h),t-38,y(h),t-34,"axis"),E(y(h),t-21,j(h),"muted middle")]),E(Math.min((c+e-p)/2,e-I(i)/2),t-4,i,"muted middle"),s&&E(0,0,s,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:u,...re(y,l),add:(...h)=>u.append(...h.flat(1/0).filter(Boolean))}}function ie(e,t,n){let r=t.filter(({y:o})=>Number.isFinite(o)).sort((o,a)=>o.y-a.y);return r.forEach((o,a)=>o.y=Math.max(o.y,(r[a-1]?.y??-1/0)+13)),r.reverse().forEach((o,a)=>o.y=Math.min(o.y,a?r[a-1].y-13:n)),r.map(({y:o,name:a,colour:i})=>E(e+6,o+4,a,"tinted strong",{color:i}))}function ve(e){let t=(r,o)=>S("path",{d:r.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:r,color:o}),n=([r,o,a])=>g("li",{},S("svg",{width:24,height:12},t(r,a)),o);return g("ul",{class:"legend"},e.filter(Boolean).map(n))}function X(e,t,n,{bars:r=!1,span:o,height:a=0}={}){let i="var(--hue-0)",s=[0,...e.flatMap(({value:h,low:b,high:v})=>[h,b,v]).filter(Number.isFinite)],[m,c]=[Math.min(...s),Math.max(...s)],p=Math.min(Math.max(...e.map(({name:h})=>I(h)),20),t*.45),x=e.map(({name:h})=>Z(h,p,2)),d=x.some(h=>h.length>1)?33:21,y=B({width:t,height:Math.max(48+d*e.length,a),xRange:o??[m-.04*(c-m),c+.04*(c-m)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:p+14}),{x:l,y:u}=y;return y.add(o?e.map((h,b)=>L(l(o[0]),u(b),l(o[1]),u(b),"grid")):L(l(0),u(-.5),l(0),u(e.length-.5),"axis"),e.map(({name:h,value:b,low:v,high:k},f)=>[S("g",{},S("title",{},h),pe(p+4,u(f),x[f],"end")),r&&L(l(0),u(f),l(b),u(f),"bar",i),Number.isFinite(v)&&L(l(v),u(f),l(k),u(f),"line",i),!r&&S("circle",{cx:l(b),cy:u(f),r:3.5,class:"tinted",color:i})])),y.root}var K=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;var ye=7;function bt(e,t,n){let{name:r,kind:o,levels:a}=e.columns[t.column],i=Object.hasOwn(n,r)?n[r]:null,s=o==="numeric"?i:a.indexOf(i),p=(o==="numeric"?!Number.isFinite(s):s<0)?t.missing_left:o==="numeric"?s<=(t.threshold??1/0):t.levels_left.includes(s);return t.children[p?0:1]}function Le(e,t,n){let r=new Map(e.nodes.map((f,w)=>[f.id,{...f,row:w}])),o=e.steps.find(({step:f})=>f===(n.step??e.step))??e.steps[0],a=o.leaves.map(f=>r.get(f)),i=new Set(o.leaves),s=f=>i.has(f.id)?[]:f.children.map(w=>r.get(w)),m=f=>[f,...s(f).flatMap(m)],c=e.roots.map(f=>r.get(f)),p=c.flatMap(m),x=n.tau==null?e.fitted:Y(e.taus,n.tau),d=[];if(e.columns.length&&Object.keys(n.patient).length)for(d.push(c[0]);!i.has(d.at(-1).id);)d.push(r.get(bt(e,d.at(-1),n.patient)));function y(f,w=x){let[$,M,...z]=t.numbers(w,f.row);return{median:$,mean:M,survival:e.reported.map((C,N)=>z.slice(3*N,3*N+3))}}let l=new Map(a.map(f=>[f,y(f,e.fitted).mean])),u=[...a].sort((f,w)=>l.get(w)-l.get(f)),h=n.selected.map(f=>r.get(f)).filter(f=>p.includes(f)),b=p.length===1?p:h,v=e.tipping.map(([f,w,...$])=>({tau:f,change:e.changes[w],pair:$.map(M=>r.get(M))})).filter(({pair:f})=>f.every(({id:w})=>i.has(w))&&b.every(w=>f.includes(w)||!i.has(w.id)));function k(f){let w=a.indexOf(f);return w<0?"var(--ink)":a.length<=ye?`var(--hue-${w})`:K(u.indexOf(f)/(a.length-1))}return{scene:e,arrays:t,state:n,step:o,frame:x,roots:c,leaves:a,present:p,selected:b,path:d,children:s,below:m,numbers:y,colour:k,tau:e.taus[x],dependent:x!==e.independent,tipping:v,curve:(f,w,$=x)=>t[f]($,w.row),observed:(f,w)=>t[f](w.row)}}var Fe=12;function ue(e){let{selected:t,leaves:n}=e,r=t.some(o=>n.length>ye&&t.length>1||!n.includes(o));return(t.length?t:n).map((o,a)=>[o,r?`var(--hue-${a})`:e.colour(o)])}var ze=e=>Math.max(...e.map(([t])=>I(t.name)))+16;function Re({scene:e},t,n,r){let o=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((s,m)=>m%o===0),i=a.map(s=>e.times[s]);return{ticks:a,...B({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...r})}}function we(e,t){let{times:n,independent:r,ticks:o}=e.scene,a=ue(e),[i,s]=[e.selected.length>0,a.length<=Fe],m=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),c=e.selected.length===1,p=s?ze(a):24,x=Re(e,t,"Survival",{left:Math.max(58,p+16),right:p,below:s?22+16*a.length:0});for(let[l,u]of a)x.add(c&&x.band(n,e.observed("least",l),e.observed("most",l),"bounds"),a.length<=5&&x.band(n,e.curve("lower",l),e.curve("upper",l),"band",u),i&&x.steps(n,e.observed("kaplan_meier",l),"observed"),m&&x.steps(n,e.curve("graphic",l),"thin",u),e.dependent&&s&&x.line(n,e.curve("fitted",l,r),"independent",u),x.line(n,e.curve("fitted",l),s?"fitted":"thin",u));if(s){let l=a.map(([u,h])=>({name:u.name,colour:h,y:x.y(e.curve("fitted",u).at(-1))}));x.add(ie(t-p,l,x.y(0)),E(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([u,h],b)=>[E(0,301+16*b,u.name,"tinted small",{color:h}),x.ticks.map(v=>E(x.x(n[v]),301+16*b,A(u.at_risk[o.indexOf(v)]),"small middle"))]))}let d=c?a[0][1]:"var(--ink)",y=ve([s&&["line fitted","Fitted",d],!s&&["line fitted","Leaf with the longest restricted mean",K(0)],!s&&["line fitted","with the shortest",K(1)],a.length<=5&&["area band","95% band",d],e.dependent&&s&&["line independent","Fitted at tau 0",d],m&&["line thin","Copula-graphic",d],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],c&&["area bounds","Bounds under any dependence"]]);return[x.root,y]}function _e(e,t,n,r){let{taus:o,times:a,reported:i,horizon:s}=e.scene,m=[...i.map((f,w)=>[`Survival at ${j(a[f])}`,$=>$.survival[w],[0,1]]),[`Restricted mean to ${A(s)}`,({mean:f})=>[f],[0,s]],["Median",({median:f})=>[f<=a.at(-1)?f:NaN],[0,a.at(-1)]]],[c,p,x]=m[n],d=ue(e),y=d.length<=Fe,l=y?ze(d):24,u=B({width:t,height:270,xRange:[o[0],o.at(-1)],yRange:x,xLabel:e.scene.tau_axis,yLabel:c,right:l}),[h,b]=[u.y(x[1]),u.y(0)];u.add(L(u.x(0),h,u.x(0),b,"line independent"));let v=d.map(([f,w])=>{let $=o.map((N,te)=>p(e.numbers(f,te))),M=N=>$.map(te=>te[N]),z=N=>M(N).map((te,st)=>st===e.scene.fitted?NaN:te),C=$[e.frame]?.[0];return u.add(d.length<=5&&u.band(o,z(1),z(2),"band",w),u.line(o,M(0),y?"fitted":"thin",w),Number.isFinite(C)&&S("circle",{cx:u.x(e.tau),cy:u.y(C),r:y?4:2,class:"tinted",color:w})),{name:f.name,colour:w,y:u.y($.at(-1)[0])}});u.add(y&&ie(t-l,v,b));let k=m.map(([f],w)=>[w,f]);return[U(k,n,r,{"aria-label":"Measure","data-key":"measure"}),u.root]}function De(e){let t=({tau:o})=>Math.abs(o-(e.tau??0)),n=[...e.tipping].sort((o,a)=>t(o)-t(a));if(e.leaves.length<2)return null;if(!n.length)return F("No contrast tips over within this range of tau.");let r=n.slice(0,6).map(({tau:o,change:a,pair:[i,s]})=>g("li",{},g("b",{},`Tau ${P(o)}. `),`${i.name} against ${s.name}: ${a}.`));return[F("Tipping points, by the restricted mean:"),g("ul",{class:"tipping-points"},r),n.length>6&&F(`And ${n.length-6} more.`)]}function Ie(e,t){let{times:n}=e.scene,r=e.selected.length?e.selected:e.leaves.slice(0,6),o=Math.min(r.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=r.map(s=>{let m=Re(e,Math.min(Math.floor(t/o)-4,620),"Cumulative incidence",{height:r.length>2?190:250});for(let[c,,p]of a)m.add(m.steps(n,e.observed(`observed_${c}`,s),"thin",p),m.line(n,e.observed(`fitted_${c}`,s),"fitted dashed",p));return g("figure",{},g("figcaption",{},s.name),m.root)});return[g("div",{class:"panels"},i),ve(a.flatMap(([,s,m])=>[["line thin",`${s}, observed`,m],["line fitted dashed",`${s}, as fitted`,m]])),F("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function Pe({scene:{importance:e}},t){let n=t>=640?Math.floor(t/2)-4:t,r=e.charts.map(({items:o,caption:a})=>X(o,n,a,{bars:!0}));return[g("div",{class:"panels"},r),F(e.note)]}function Be({scene:{effects:e}},t){let n=Math.floor(t/Math.max(Math.floor(t/290),1))-4,r=e.panels.flatMap(({survival:s})=>s),o=[Math.max(Math.min(...r)-.03,0),Math.min(Math.max(...r)+.03,1)];function a({name:s,values:m,survival:c}){if(typeof m[0]=="string"){let l=m.map((u,h)=>({name:u,value:c[h]}));return X(l,n,e.caption,{span:o,height:200})}let p=.04*(m.at(-1)-m[0]||1),x=[m[0]-p,m.at(-1)+p],d=B({width:n,height:200,xRange:x,yRange:o,xLabel:"",yLabel:e.caption,description:`${e.caption} against ${s}`}),y=(l,u)=>S("circle",{cx:d.x(l),cy:d.y(c[u]),r:2.5,class:"tinted"});return d.add(d.line(m,c,"fitted","var(--hue-0)"),S("g",{color:"var(--hue-0)"},m.map(y))),d.root}let i=e.panels.map(s=>g("figure",{},g("figcaption",{},s.name),a(s)));return[g("div",{class:"panels effects"},i),F("Partial dependence: mean survival if every subject had that value.")]}var vt=["Check of fit","Competing splits","Importance","Effects"],yt=([e,t,n])=>[P(e),Number.isFinite(t)&&g("span",{class:"muted"},` (${P(t)}\u2013${P(n)})`)],ke=(e,t)=>g("b",{class:"name",style:`color:${t}`},e.name);function We({scene:e}){return[["n",t=>A(t.n)],["Events",t=>A(t.events)],["Dropouts",t=>A(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${j(e.times[t])}`,(r,o)=>yt(o.survival[n])]),["Median",(t,n)=>ce(n.median)],[`Restricted mean to ${A(e.horizon)}`,(t,n)=>A(n.mean)]]}function wt(e,t){let n=We(e),r=e.leaves.map(o=>{let a=e.numbers(o),i=[ke(o,e.colour(o)),o.rule,...n.map(([,s])=>s(o,a))];return oe(i,{class:e.path.includes(o)&&"lit",onclick:()=>t.set({selected:[o.id]})})});return ne(["","Rule",...n.map(([o])=>o)],r,{class:"leaves"})}function kt(e){let t=ue(e),n=t.map(([o,a])=>[ke(o,a),o,e.numbers(o)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let r=We(e).map(([o,a])=>oe([o,...n.map(([,i,s])=>a(i,s))]));return[t.map(([o,a])=>g("p",{class:"rule"},ke(o,a),": ",o.rule)),ne(["",...n.map(([o])=>o)],r,{class:"facts"})]}function $t(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:r,splits:[o,a]})=>[r,o.text,A(o.statistic),a?.text??"\u2013",A(a?.statistic)];return ne(["","Split","Statistic","Closest rival","Statistic"],t.map(r=>oe(n(r))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return F(`${n.name} has no split: it is too small, or none had enough evidence.`);let r=a=>a?"":t.includes(n)?"made":"pruned",o=n.splits.map(({text:a,statistic:i},s)=>oe([s+1,a,A(i),r(s)]));return ne([n.name,"Split, then rival covariates","Statistic",""],o,{class:"splits"})})}var Mt=({scene:e,frame:t},n)=>e.columns.length>0&&(t===e.fitted&&n==="Survival"?"These intervals allow for the choice of splits.":"These intervals take the splits as given.");function He(e,t,n){let r=e>=760?Math.min(e-370,680):e;return g("div",{class:"beside"},g("div",{style:`width:${r}px`},t(r)),g("div",{class:"aside"},n))}function Ue(e){let[t,n]=[g("div",{class:"tabs"}),g("div",{class:"detail-body"})],[r,o]=["Survival",0];function a(i){let s=n.clientWidth,m=l=>{o=l,a(i)},c={Survival:()=>i.selected.length?He(s,l=>we(i,l),kt(i)):[we(i,Math.min(s,960)),wt(i,e)],"Across tau":()=>He(s,l=>_e(i,l,o,m),De(i)),"Check of fit":()=>Ie(i,s),"Competing splits":i.scene.nodes[0].splits.length&&(()=>[$t(i),F("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]),Importance:i.scene.importance&&(()=>Pe(i,s)),Effects:i.scene.effects&&(()=>Be(i,s))},p=l=>()=>{r=l,a(i)},x=Object.keys(c).filter(l=>c[l]);T(t,x.map(l=>O(l,p(l),{"aria-pressed":String(l===r)})),i.selected.length>0&&i.present.length>1&&O("Show all",()=>e.set({selected:[]}),{class:"last"}));let d=vt.includes(r),y=i.scene.labels[d?i.scene.fitted:i.frame];T(n,c[r](),F(`${y}. `,d?"This tab shows the fit, whatever the slider says.":Mt(i,r)))}return{element:g("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function Ke(e){let[t,n]=[g("div",{class:"fields"}),g("p",{role:"status",class:"outcome"})],r=g("details",{class:"patient"},g("summary",{},"Follow one patient"),t,n),[o,a]=["",null];function i(c,p){let x=Object.entries(e.get().patient).filter(([y])=>y!==c),d=Object.fromEntries(p==null?x:[...x,[c,p]]);a=JSON.stringify(d),e.set({patient:d})}function s({name:c,kind:p,levels:x},d){let y=Object.hasOwn(d,c)?d[c]:null,l={"data-key":`value ${c}`};if(p!=="numeric"){let h=[[null,"missing"],...x.map(b=>[b,b])];return J(c,U(h,y,b=>i(c,b),l))}return J(c,g("input",{type:"number",step:"any",placeholder:"missing",value:y,oninput:({target:h})=>i(c,Number.isFinite(h.valueAsNumber)?h.valueAsNumber:null),...l}))}function m(c){let{scene:p,state:x,path:d}=c,y=[...new Set(c.present.filter(h=>c.children(h).length).map(({column:h})=>h))];r.hidden=!y.length,(o!==String(y)||a!==JSON.stringify(x.patient))&&([o,a]=[String(y),JSON.stringify(x.patient)],T(t,y.map(h=>s(p.columns[h],x.patient)),O("Clear",()=>e.set({patient:{}}))),r.open||=d.length>0);let l=d.at(-1),u=l&&c.numbers(l).survival.map(([h],b)=>`${P(h)} at ${j(p.times[p.reported[b]])}`);T(n,l?[g("b",{},l.name),`: ${l.rule}. Survival ${u.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:r,update:m}}var Ve=8,V=40;function me(e,t,n){let r=0,o=p=>n(R(p,0,t.length-1)),a=g("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let p=Y(t,a.valueAsNumber);a.value=t[p],o(r=p)},onkeydown(p){let x={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[p.key];x&&(p.preventDefault(),o(r=R(r+x,0,t.length-1)))}}),[i,s,m]=[g("div",{class:"heading"}),S("svg",{height:66,"aria-hidden":"true"}),g("div",{class:"note"})],c=g("div",{class:"track"},s,a);return{element:g("div",{class:"slider"},i,c,m),scale:()=>D([t[0],t.at(-1)],[Ve,c.clientWidth-Ve]),show(p,x,d){[r,a.value]=[p,t[p]],a.setAttribute("aria-valuetext",x),T(i,g("span",{},e," ",g("output",{},x)),d.tools),T(s,d.drawing),T(m,d.foot)}}}var fe=(e,t)=>t.map(n=>[L(e(n),V,e(n),V+6,"axis"),E(e(n),V+22,j(n),"muted small middle")]),qe=(e,t,n)=>{let r=re(e,D([0,1],[V,6]));return[r.band(t,t.map(()=>0),n,"band","var(--hue-0)"),r.line(t,n,"thin","var(--hue-0)")]},se=(e,t,n)=>g("span",{class:"key"},g("b",{style:`color:${t}`},e),` ${n}`);function Je(e,t){let{taus:n,profile:r}=e,o=me("Kendall's tau",n,m=>t.set({tau:n[m]})),a=[n[0],n.at(-1)],i=[...r.tau.keys()].filter(m=>r.tau[m]>=a[0]&&r.tau[m]<=a[1]);function s(m,c){let p=o.scale(),x=new Set(m.tipping.map(({tau:h})=>Math.round(p(h)))),d=x.size>30,y=[qe(p,i.map(h=>r.tau[h]),i.map(h=>r.likelihood[h])),fe(p,G(a,R(p(a[1])/60,3,8))),L(p(0),4,p(0),V,"line independent"),[...x].map(h=>S("path",{d:`M${h},${V-4}${d?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],l=[se("\u2506","var(--muted)","independence"),se("\u25E2","var(--hue-0)",r.caption),x.size>0&&se(d?"|":"\u25BC","var(--hue-1)","a contrast tips over")],u=m.tau===void 0;o.element.classList.toggle("unset",u),o.show(u?e.independent:m.frame,u?"as fitted":P(m.tau),{drawing:y,foot:l,tools:c})}return{element:o.element,update:s}}function Ye(e,t){let{steps:n}=e,r=[...n.keys()],o=me("Pruning",r,c=>t.set({step:n[c].step})),a=n.map(({score:c})=>c??NaN),i=a.filter(Number.isFinite),s=D([Math.min(...i),Math.max(...i)],[.05,1]);function m(c){let p=o.scale(),x=n.findIndex(({step:u})=>u===e.step),d=Math.ceil(n.length/Math.max(p(r.at(-1))/34,1)),y=[qe(p,r,a.map(s)),r.filter(u=>u%d===0).map(u=>fe(()=>p(u),[n[u].leaves.length])),L(p(x),4,p(x),V,"line independent")],l=[se("\u2506","var(--muted)","as fitted"),i.length>1&&se("\u25E2","var(--hue-0)",`${e.score}: ${A(c.step.score)}`)];o.show(n.indexOf(c.step),de(c.leaves.length,"leaf","leaves"),{drawing:y,foot:l})}return{element:o.element,update:m}}var _=10,Q={narrowest:138,widest:210,height:142,level:76},H={width:344,height:40},Ge=.75,Ze=1.14,he=21;function St(e){let t=[],n=0;function r(o,a,i){let s={node:o,depth:a,parent:i};return t.push(s),s.folded=e.state.collapsed.includes(o.id)&&e.children(o).length>0,s.children=s.folded?[]:e.children(o).map(m=>r(m,a+1,s)),s.tip=!s.children.length,s.along=s.tip?n++:(s.children[0].along+s.children[1].along)/2,s}return e.roots.forEach(o=>r(o,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:o})=>o))}}function Xe(e,t,[n,r,o,a]){let{times:i,independent:s}=e.scene,m=re(D([0,i.at(-1)],[n,o]),D([0,1],[a,r])),c=e.colour(t);return[[r,(r+a)/2].map(p=>L(n,p,o,p,"grid")),L(n,a,o,a,"axis"),m.band(i,e.curve("lower",t),e.curve("upper",t),"band",c),e.dependent&&m.line(i,e.curve("fitted",t,s),"independent"),m.line(i,e.curve("fitted",t),"fitted",c)]}function Qe(e,{node:t,folded:n}){let r=e.below(t).filter(o=>e.leaves.includes(o)).length;return{title:n?`${t.name} \xB7 ${r} leaves`:t.name,size:`n = ${A(t.n)}, ${de(t.events,"event")}`,middle:`median ${ce(e.numbers(t).median)}`}}var ge=(e,t,n,r,o)=>S("rect",{x:e,y:t,width:n,height:r,rx:o,class:"box"}),Et=e=>[ge(-13,-10,26,20,10),E(0,4,e.id,"middle small")];function Tt(e,{places:t,tips:n,depth:r},o){let a=R((o-_)/n-_,Q.narrowest,Q.widest),{times:i,ticks:s}=e.scene,[m,c]=[i[s.at(-1)],a/2];for(let l of t){let{node:u,tip:h,parent:b}=l,v=(h?1:2)*(a+_)-12;l.x=_+c+l.along*(a+_),l.name=h?[]:Z(e.scene.columns[u.column].name,(v-70)/Ze,3),l.branch=b?Z(u.branch,v,4):[]}let p=(l,u)=>ae*Math.max(...t.map(h=>h.depth===l?h[u].length-1:0),0),x=[],d=24;for(let l=0;l<r;l++){let u=p(l,"name")/2;for(let h of t)h.depth===l&&(h.y=d+u);x.push(d+2*u+he),d+=2*u+Q.level+p(l+1,"branch")}let y=r?d-2:_;for(let l of t)l.tip&&(l.y=y);return{width:_+n*(a+_),height:y+Q.height+_,toggle:l=>l.tip?[c-13,14]:[0,x[l.depth]-l.y],edge({x:l,y:u,parent:h,branch:b}){let[v,k]=[x[h.depth],Math.sign(l-h.x)],[f,w]=[v+13,v+15+ae*b.length];return{d:`M${h.x},${h.y}V${v}H${l-8*k}Q${l},${v} ${l},${v+8}V${u}`,labels:[L(l,f,l,w,"gap"),pe(l,(f+w)/2,b,"small middle")]}},body(l){let{node:u,name:h}=l;if(!l.tip){let w=Math.max(Ze*Math.max(...h.map(I))/2+12,26),$=6+ae*h.length/2;return[ge(-w,-$,2*w,2*$,13),pe(0,0,h,"middle strong"),E(w+4,8-$,u.id,"muted small")]}let{title:b,size:v,middle:k}=Qe(e,l),f=[30-c,46,c-12,108];return[ge(-c,0,a,Q.height,6),E(10-c,18,q(b,a-34),"strong tinted",{color:e.colour(u)}),E(10-c,34,q(v,a),"muted small"),Xe(e,u,f),[1,.5,0].map(w=>E(f[0]-4,111-62*w,w,"muted tiny end")),[0,m].map(w=>E(D([0,i.at(-1)],[f[0],f[2]])(w)+(w?8:0),119,j(w),`muted tiny ${w?"end":"middle"}`)),E(10-c,134,k,"small")]}}}function Ct(e,{places:t,tips:n,depth:r},o){let a=R((o-H.width-50)/Math.max(r,1)-44,122,320),i=({node:d,parent:y})=>[e.scene.columns[y.node.column].name,d.branch],s=[_+14];for(let d=1;d<=r;d++){let y=t.filter(l=>l.depth===d).flatMap(i).map(I);s.push(s.at(-1)+R(Math.max(...y),24,a)+he+23)}let m=s.at(-1)+H.width<=o/Ge,c=R(o-s.at(-1)-H.width-_,0,90),p=H.width+c;for(let d of t)d.x=d.tip?s[m?r:d.depth]-13:s[d.depth],d.y=_+H.height/2+d.along*(H.height+4);let x=j(e.scene.times[e.scene.reported[0]]);return{width:s.at(-1)+p,height:2*_+n*(H.height+4),toggle:d=>d.tip?[p-12,-8]:[he,0],edge(d){let{x:y,y:l,parent:u}=d,[h,b]=[u.x+he,Math.sign(l-u.y)],[v,k]=i(d).map(f=>q(f,(d.tip?y+13:y)-h-16));return{d:`M${u.x},${u.y}H${h}V${l-8*b}Q${h},${l} ${h+8},${l}H${y}`,labels:[E(h+9,l-5,v,"small"),E(h+9,l+13,k,"small muted")]}},body(d){let{node:y}=d;if(!d.tip)return Et(y);let{title:l,size:u,middle:h}=Qe(e,d),b=P(e.numbers(y).survival[0][0]);return[ge(0,-H.height/2,p,H.height,5),Xe(e,y,[7,-15,80+c,15]),E(88+c,-3,l,"strong tinted",{color:e.colour(y)}),E(88+c,12,u,"muted small"),!d.folded&&E(p-8,-3,`S(${x}) = ${b}`,"small end"),E(p-8,12,h,"muted small end")]}}}function At(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,r]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:o,clientY:a})=>e.scrollTo(n-o,r-a),e.onlostpointercapture=()=>e.onpointermove=null})}function et(e){let[t,n,r,o,a]=[null,!1,null,null,null],i=g("div",{class:"viewport"}),s=g("div",{class:"tools"});At(i);let m=()=>Math.min(1,(i.clientWidth-2)/a.width),c=()=>t??(m()>=Ge?m():.85);function p(b){let v=R(b,.1,2.5)/c(),[k,f]=[i.clientWidth/2,i.clientHeight/2],[w,$]=[(i.scrollLeft+k)*v-k,(i.scrollTop+f)*v-f];t=c()*v,u(o),i.scrollTo(w,$)}i.addEventListener("wheel",b=>{!b.ctrlKey&&!b.metaKey||(b.preventDefault(),p(c()*Math.exp(-R(b.deltaY,-40,40)/250)))});function x({id:b},v){let k=o.selected.map($=>$.id),f=k.filter($=>$!==b),w=n||v.shiftKey||v.ctrlKey||v.metaKey;r=b,f.length<k.length&&(w||!f.length)?e.set({selected:f}):e.set({selected:w?[...f.slice(0,1),b]:[b]})}function d({id:b},v){e.set({collapsed:[...o.state.collapsed.filter(k=>k!==b),...v?[b]:[]]})}function y(b,v,k){let f={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[b.key];if(f)r=(k[k.indexOf(v)+f]??v).node.id,i.querySelector(`[data-node="${r}"]`).focus();else if(b.key==="Enter"||b.key===" ")x(v.node,b);else if(b.key==="-"||b.key==="+")d(v.node,b.key==="-");else if(b.key==="Escape")e.set({selected:[]});else return;b.preventDefault()}function l(b,v){let{node:k,x:f,y:w}=b,$={class:`node${o.path.includes(k)?" lit":""}`,transform:`translate(${f},${w})`,role:"button",tabindex:k.id===r?0:-1,"aria-label":`${k.name}: ${k.rule}`,"aria-pressed":String(o.selected.includes(k)),"data-node":k.id,"data-key":`node ${k.id}`,onclick:N=>x(k,N),onkeydown:N=>y(N,b,v)},[M,z]=a.toggle(b),C={class:"toggle",transform:`translate(${f+M},${w+z})`,"data-fold":k.id};return[S("g",$,S("title",{},$["aria-label"]),a.body(b)),o.children(k).length>0&&S("g",{...C,onclick:()=>d(k,!b.folded)},S("title",{},b.folded?"Expand":"Collapse"),S("circle",{r:6.5}),S("path",{d:b.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function u(b){o=b;let v=St(o),{places:k,tips:f}=v,w=i.clientWidth-2;a=(.85*f*(Q.narrowest+_)<=w||!v.depth?Tt:Ct)(o,v,w),k.some(({node:C})=>C.id===r)||(r=k[0].node.id);let $=k.filter(({parent:C})=>C).map(C=>({node:C.node,...a.edge(C)})),M=C=>o.path.includes(C);$.sort((C,N)=>M(C.node)-M(N.node)),T(i,S("svg",{width:a.width*c(),height:a.height*c(),viewBox:`0 0 ${a.width} ${a.height}`},$.map(({node:C,d:N})=>S("path",{d:N,class:M(C)?"edge lit":"edge"})),$.map(({node:C,labels:N})=>S("g",{},S("title",{},C.condition),N)),k.map(C=>l(C,k))));let z=()=>{n=!n,u(o)};T(s,Nt(o),o.present.length>1&&[O("Compare",z,{"aria-pressed":String(n),title:"Each click then adds a second node"}),O("\u2212",()=>p(c()/1.25),{"aria-label":"Zoom out"}),O("+",()=>p(c()*1.25),{"aria-label":"Zoom in"}),O("Fit",()=>p(Math.min(m(),520/a.height)),{title:"Show the whole tree"})])}function h({id:b}){let v=i.querySelector(`[data-node="${b}"]`)?.getBoundingClientRect(),k=i.getBoundingClientRect();!v||v.top>=k.top&&v.bottom<=k.bottom&&v.left>=k.left&&v.right<=k.right||i.scrollBy(v.x-k.x+(v.width-k.width)/2,v.y-k.y+(v.height-k.height)/2)}return{element:g("section",{class:"tree","aria-label":"Groups"},i,s),update:u,reveal:h}}function Nt({scene:e,step:t,present:n,dependent:r}){let o=e.importance?"Subjects by out-of-bag risk. Click a group":"Click a node",a=t.step===e.step?"The tree has no split.":"Pruned to the root.",i=n.length>1?`${o} for details; shift-click a second to compare.`:a;return g("span",{class:"note"},i,r&&" Dashed: under independence.")}function tt(e,t,n){let r=g("p",{class:"status",role:"status"}),o=g("details",{class:"verdict"},g("summary",{},e.verdict),g("p",{},e.reason)),a=Je(e,n),i=e.steps.length>1&&Ye(e,n),s=e.single?null:et(n),[m,c]=[Ke(n),Ue(n)],p;function x({frame:l,state:u}){let{copulas:h,regrow:b,restore:v}=u.offers,k={disabled:!!u.busy};return[l!==e.fitted&&O("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),h&&U(h.map(f=>[f,f[0].toUpperCase()+f.slice(1)]),e.copula,f=>n.set({copula:f}),{"aria-label":"Copula","data-key":"copula"}),b&&O("Regrow at this tau",()=>n.ask("regrow"),k),v&&O("Original tree",()=>n.ask("restore"),k)]}function d(){let l=Le(e,t,n.get());T(r,e.labels[l.frame]),r.classList.toggle("supposed",l.frame!==e.fitted),a.update(l,x(l));for(let b of[i,s,m,c])b&&b.update(l);let u=l.path.at(-1)??l.selected.at(-1)??l.roots[0],h=!l.path.length&&!l.selected.length;u.id!==p&&!(h&&p!==void 0)&&s?.reveal(u),p=u.id}let y=g("div",{class:"controls"},a.element,i&&i.element);return{element:g("div",{},r,o,y,s?.element,m.element,c.element),update:d}}var $e=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],Ot=e=>$e[R(Math.floor(e*10),0,9)],ee=(e,...t)=>g("figure",{},g("figcaption",{},e),t),W=e=>[e[0],e.at(-1)];function jt(e,t,n,r){let[o,a]=[Math.floor(n),Math.floor(r)],i=s=>e[s+o]+(n-o)*(e[s+o+1]-e[s+o]);return i(a*t)+(r-a)*(i((a+1)*t)-i(a*t))}function Lt({grids:e,times:t},n,r,o){let[a,i]=e,s=n.surface(r),m=`Survival at ${j(t[r])}`;if(!i){let v=B({width:o,height:300,xRange:W(a),xLabel:"Direction 1",yLabel:"Survival"});return v.add(v.line(a,s,"fitted","var(--hue-0)")),ee(m,v.root)}let c=B({width:o,height:300,xRange:W(a),yRange:W(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:m}),[[p,x],[d,y]]=[W(a).map(c.x),W(i).map(c.y)],[l,u]=[D([p,x],[0,a.length-1]),D([d,y],[0,i.length-1])],h=new Map($e.map(v=>[v,""]));for(let v=y;v<d;v+=2){let[k,f]=[p,void 0];for(let w=p;w<=x+1;w++){let $=w<x?Ot(jt(s,a.length,l(w),u(v+1))):void 0;$!==f&&(f&&h.set(f,`${h.get(f)}M${k},${v}H${w}v2H${k}Z`),[k,f]=[w,$])}}let b=v=>262-252*v;return c.add([...h].map(([v,k])=>S("path",{d:k,fill:v,"shape-rendering":"crispEdges"})),$e.map((v,k)=>S("rect",{x:o-52,y:b((k+1)/10),width:12,height:25.2,fill:v})),[0,.2,.4,.6,.8,1].map(v=>E(o-35,b(v)+4,v,"muted small"))),ee(m,c.root)}function Ft({grids:e,times:t},n,r,o){let[a,i,s,m]=[0,1,2,3].map(u=>n.subjects(u)),c=e.length<2,p=c?[0,Math.max(...s)]:W(e[1]),x=B({width:o,height:300,xRange:W(e[0]),yRange:p,xLabel:"Direction 1",yLabel:c?"Time":"Direction 2",description:"Subjects"}),d={followed:"",censored:"",failed:""};a.forEach((u,h)=>{let[b,v]=[x.x(a[h]).toFixed(1),x.y((c?s:i)[h]).toFixed(1)],k=s[h]>t[r]?"followed":m[h]?"failed":"censored";d[k]+=k==="failed"?`M${b},${v}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${b},${v}h0`}),x.add(Object.entries(d).map(([u,h])=>S("path",{d:h,class:`dots ${u}`})));let y=(u,h,b)=>g("li",{},g("b",{style:`color:var(${h})`},u),b),l=[y("\u2715","--hue-1","had the event"),y("\u25CF","--hue-0","still followed"),y("\u25CF","--muted","censored")];return ee(`Subjects at ${j(t[r])}`,x.root,g("ul",{class:"legend"},l))}function zt({times:e,profiles:t},n,r,o){let a=B({width:o,height:300,xRange:W(e),xLabel:"Time",yLabel:"Survival",right:64}),i=t.map((s,m)=>{let[c,p]=[n.profiles(m),K(m/Math.max(t.length-1,1))];return a.add(a.line(e,c,"fitted",p),S("circle",{cx:a.x(e[r]),cy:a.y(c[r]),r:3.5,class:"tinted",color:p})),{name:j(s),colour:p,y:a.y(c.at(-1))}});return a.add(L(a.x(e[r]),a.y(0),a.x(e[r]),a.y(1),"line independent"),ie(o-64,i,a.y(0))),ee(t.length>1?"Survival at five values of direction 1":"Survival",a.root)}function Rt(e,t){let n=e.evidence.map((r,o)=>({name:`${o} direction${o===1?"":"s"}`,value:r}));return ee("Evidence for each dimension",X(n,t,"Log evidence against no direction",{bars:!0}))}function nt(e,t,n){let{times:r,loadings:o,grids:a}=e,i=r.length>0&&me("Time",r,x=>n.set({time:r[x]}));i&&i.element.classList.add("plain");let[s,m]=[g("div",{class:"panels"}),g("div",{class:"panels"})];function c(){let x=m.clientWidth,d=Math.floor(x/R(Math.floor(x/380),1,2))-4,y=e.evidence.length>1&&Rt(e,d),l=o.length%2===1;if(T(s,o.map(({name:h,items:b})=>ee(h,X(b,d,"Loading for one standard deviation"))),l&&y),!i)return;let u=Y(r,n.get().time??e.time);i.show(u,j(r[u]),{drawing:fe(i.scale(),G(W(r),6))}),T(m,a.length>0&&Lt(e,t,u,d),t.subjects&&Ft(e,t,u,d),zt(e,t,u,d),!l&&y)}let p=g("p",{class:"status"},e.label);return{element:g("div",{},p,s,i&&i.element,m,e.notes.map(x=>F(x))),update:c}}var ot=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
`;var zn=1,Dt={groups:tt,reduction:nt},rt={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},at={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}},It=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Pt(){let e=g("pre",{tabindex:0}),t=O("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=g("div",{class:"code",hidden:!0},e,t),r=O("Code",()=>r.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:r,listing:e}}function it(e,t){let n=g("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[r,o,a]=[g("header"),g("div"),g("div",{class:"stage"})],[i,s]=[t.get().table&&je(t),Pt()],m=g("div",{class:"frame"},i?.element,o,r,s.element,a);n.attachShadow({mode:"open"}).append(g("style",{},ot),m),e.append(n);let[c,p,x,d,y]=[null,null,!1,"",0],l=f=>{[p,d]=[null,`This model cannot be drawn: ${f.message}. If it comes from a file, the file is damaged.`],T(a),h()};async function u(f){if([c,p,d]=[f,null,""],!c?.kind)return[r,a].forEach($=>T($));let w=await Se(f.arrays);c===f&&(p=Dt[c.kind](c,w,t),T(r,g("h2",{},c.title),g("span",{class:"muted"},c.subtitle),s.toggle),T(a,p.element),i&&(i.element.open=!1),b())}function h(){let{error:f,warning:w,busy:$,progress:M}=t.get();T(o,(f||d)&&g("p",{class:"error",role:"alert"},f||d),w&&g("p",{class:"status supposed"},w),$&&g("p",{class:"busy",role:"status"},g("progress",{value:M}),$)),a.classList.toggle("stale",!!$)}function b(){let f=t.get();f.scene!==c&&u(f.scene).catch(l),i?.update(),h();try{if(!p||!m.clientWidth)return;s.listing.textContent=Ee(c,f),p.update()}catch(w){l(w)}}function v(){x||(x=!0,requestAnimationFrame(()=>{x=!1,b()}))}let k=new ResizeObserver(()=>y!==(y=m.clientWidth)&&v());return k.observe(m),t.listen(v),b(),()=>{k.disconnect(),n.remove()}}function Bt(e,t,n={}){Object.assign(n,{...rt,...at,...n,scene:t});let r;return it(e,{get:()=>n,set:o=>r(Object.assign(n,o)),listen:o=>r=o})}function Ht({model:e,el:t}){let n=[...Object.keys(rt),...Object.keys(at),...It];return t.append(g("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),it(t,{get:()=>Object.fromEntries(n.map(r=>[r,e.get(r)])),set(r){for(let[o,a]of Object.entries(r))e.set(o,a);e.save_changes()},listen:r=>n.forEach(o=>e.on(`change:${o}`,r)),ask:(r,o,a)=>e.send({action:r,...o},void 0,a)})}var Rn={render:Ht};typeof copsurvtreeReady=="function"&&copsurvtreeReady(Bt);export{zn as SCENE_VERSION,Rn as default,Bt as draw};
