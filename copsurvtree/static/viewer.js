// Built by js/build.mjs from js/src (6cb3712ca3c82d4dd0dee41b691d598d99dbdffc74b2d8244a5f29bb799088de). Do not edit.
var we={int16:Int16Array,float32:Float32Array},et=2**28;async function tt(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),r=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),o=new Uint8Array(t),a=0;for(let i;!(i=await r.read()).done;a+=i.value.length)o.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return o.buffer}async function nt({dtype:e,shape:t,data:n,unit:r}){let o=t.reduce((l,m)=>l*m,we[e].BYTES_PER_ELEMENT);if(!(o<=et))throw new Error("an array is too large");let a=new we[e](await tt(n,o)),i=t.at(-1);return(...l)=>{let m=i*l.reduce((p,c,v)=>p*t[v]+c,0),s=a.subarray(m,m+i);if(!r)return Array.from(s);let d=0;return Array.from(s,p=>(d+=p)<0?NaN:d*r)}}async function ye(e){let t=Object.entries(e).map(async([n,r])=>[n,await nt(r)]);return Object.fromEntries(await Promise.all(t))}var ae=e=>Array.isArray(e)?`[${e.map(ae).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${ae(t)}: ${ae(n)}`).join(", ")}}`:JSON.stringify(e),ot=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function ke(e,t){let n=e.settings.filter(r=>ot(t[r])).map(r=>`, ${r}=${ae(t[r])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}function $e(e,t,n){for(let[r,o]of Object.entries(t??{}))r.startsWith("on")?e.addEventListener(r.slice(2),o):o!==!1&&o!=null&&e.setAttribute(r,o===!0?"":o);return e.append(...Me(n)),e}var Me=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),u=(e,t,...n)=>$e(document.createElement(e),t,n),S=(e,t,...n)=>$e(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function A(e,...t){let n=e.getRootNode().activeElement,r=n&&e.contains(n)&&n.dataset.key;e.replaceChildren(...Me(t)),r&&e.querySelector(`[data-key="${CSS.escape(r)}"]`)?.focus({preventScroll:!0})}var N=(e,t,n)=>u("button",{type:"button",onclick:t,"data-key":e,...n},e),J=(e,t)=>u("label",{class:"field"},u("span",{title:e},e),t);function K(e,t,n,r){let o=e.map(([i,l])=>u("option",{selected:i===t},l));return u("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...r},o)}function Q(e,t,n){let r=u("tr",{},e.map(o=>u("th",{scope:"col"},o)));return u("div",{class:"wide"},u("table",n,u("thead",{},r),u("tbody",{},t)))}var ee=(e,t)=>u("tr",t,e.map(n=>u("td",{},n))),z=(...e)=>u("p",{class:"note"},e),rt=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),at=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),it=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),st=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),me=e=>e.replace("-","\u2212"),T=e=>Number.isFinite(e)?me((Math.abs(e)>=100?at:rt).format(e)):"\u2013",O=e=>me((Math.abs(e)>=1e5?st:it).format(e)),_=e=>Number.isFinite(e)?me(e.toFixed(2).replace("-0.00","0.00")):"\u2013",ie=e=>e===1/0?"not reached":T(e),se=(e,t,n=`${t}s`)=>`${T(e)} ${e===1?t:n}`,R=(e,t,n)=>Math.min(Math.max(e,t),n),Y=(e,t)=>e.reduce((n,r,o)=>Math.abs(r-t)<Math.abs(e[n]-t)?o:n,0),Se=new OffscreenCanvas(1,1).getContext("2d");Se.font="12px system-ui, sans-serif";var B=e=>Se.measureText(e).width;function W(e,t){if(B(e)<=t)return e;let n=Array.from(e);for(let r=Math.min(n.length>>1,Math.ceil(t/8));r>0;r--){let o=[...n.slice(0,r),"\u2026",...n.slice(-r)].join("");if(B(o)<=t)return o}return"\u2026"}var Ee=2**20,lt=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],fe=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${T(e)}`])];async function ct(e,t){for(let n=0;n===0||n<e.size;n+=Ee){let r=await e.slice(n,n+Ee).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[r])}}function Ae(e){let t=u("div"),n=u("details",{class:"form",open:!0},u("summary",{},"Data and model"),t),r;function o(i,l,m){let s=e.get()[l],d=c=>({target:v})=>{let g=e.get()[l].filter(h=>h!==c);e.set({[l]:v.checked?[...g,c]:g})},p=m.map(({value:c,remark:v})=>u("label",{class:"tick"},u("input",{type:"checkbox",checked:s.includes(c),onchange:d(c),"data-key":`${l} ${c}`}),c,v&&u("span",{class:"muted"},`(${v})`)));return u("fieldset",{},u("legend",{},i),p)}function a(){let i=e.get(),{table:l,time_column:m,status_column:s,event:d,dropout:p,covariates:c,estimator:v,assume:g,busy:h}=i,w=JSON.stringify([l,m,s,d,p,c,v,g,!h]);if(w===r)return;r=w;let x=(M,L,C)=>J(M,K(C,i[L],j=>e.set({[L]:j}),{"data-key":L})),b=[[null,"Choose\u2026"],...l.columns.map(M=>[M,M])],y=l.codes.map(([M,L])=>({value:M,remark:`n = ${T(L)}`})),f=l.columns.filter(M=>M!==m&&M!==s),k=new Map(l.doubts),$=({target:M})=>M.files.length&&ct(M.files[0],e);A(t,u("div",{class:"fields"},J(l.columns.length?"Another file":"Data file",u("input",{type:"file",onchange:$})),z(l.caption)),l.columns.length>0&&[u("div",{class:"fields"},x("Time","time_column",b),x("Status","status_column",b)),y.length>0&&[o("Event","event",y),o("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",y.filter(({value:M})=>!d.includes(M)))],o("Covariates","covariates",f.map(M=>({value:M,remark:k.get(M)}))),u("div",{class:"fields"},x("Model","estimator",lt),v!=="reduction"&&x("Kendall's tau","assume",fe.some(([M])=>M===g)?fe:[...fe,[g,String(g)]]),N("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!h}))])}return{element:n,update:a}}var D=([e,t],[n,r])=>o=>n+(o-e)/(t-e||1)*(r-n);function Z([e,t],n=5){let r=(t-e||1)/n,o=10**Math.floor(Math.log10(r)),a=o*[1,2,2.5,5,10].find(m=>m*o>=r),i=Math.ceil(e/a-1e-9),l=Math.floor(t/a+1e-9)-i+1;return Array.from({length:l},(m,s)=>+((i+s)*a).toPrecision(10))}function te(e,t){let n=(a,i)=>`${e(a).toFixed(1)},${t(i).toFixed(1)}`;function r(a,i,l){let m=s=>Number.isFinite(i[s-1])?l?`H${e(a[s]).toFixed(1)}L`:"L":"M";return i.map((s,d)=>Number.isFinite(s)?m(d)+n(a[d],s):"").join("")}let o=(a,i,l)=>S("path",{d:a,class:i,color:l});return{x:e,y:t,line:(a,i,l,m)=>o(r(a,i,!1),`line ${l}`,m),steps:(a,i,l,m)=>o(r(a,i,!0),`line ${l}`,m),band(a,i,l,m,s){let d=[...a.keys()].filter(c=>Number.isFinite(i[c]+l[c])),p=[...d.map(c=>n(a[c],l[c])),...d.reverse().map(c=>n(a[c],i[c]))];return p.length?o(`M${p.join("L")}Z`,`area ${m}`,s):null}}}var E=(e,t,n,r,o)=>S("text",{x:e,y:t,class:r,...o},n),F=(e,t,n,r,o,a)=>S("line",{x1:e,y1:t,x2:n,y2:r,class:o,color:a});function H({width:e,height:t,xRange:n,yRange:r=[0,1],xTicks:o,yTicks:a,xLabel:i,yLabel:l,...m}){let{left:s=58,right:d=24,below:p=0,description:c}=m,v=D(n,[s,e-d]),g=D(r,[t-38,10]),h=S("svg",{width:e,height:t+p,role:"img","aria-label":c??`${l} against ${i}`},(a??Z(r,4)).map(w=>[F(s,g(w),e-d,g(w),"grid"),E(s-7,g(w)+4,O(w),"muted end")]),F(s,t-38,e-d,t-38,"axis"),(o??Z(n,Math.max(e/90,3))).map(w=>[F(v(w),t-38,v(w),t-34,"axis"),E(v(w),t-21,O(w),"muted middle")]),E((s+e-d)/2,t-4,W(i,e-s-d),"muted middle"),l&&E(0,0,l,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:h,...te(v,g),add:(...w)=>h.append(...w.flat(1/0).filter(Boolean))}}function ne(e,t,n){let r=t.filter(({y:o})=>Number.isFinite(o)).sort((o,a)=>o.y-a.y);return r.forEach((o,a)=>o.y=Math.max(o.y,(r[a-1]?.y??-1/0)+13)),r.reverse().forEach((o,a)=>o.y=Math.min(o.y,a?r[a-1].y-13:n)),r.map(({y:o,name:a,colour:i})=>E(e+6,o+4,a,"tinted strong",{color:i}))}function he(e){let t=(r,o)=>S("path",{d:r.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:r,color:o}),n=([r,o,a])=>u("li",{},S("svg",{width:24,height:12},t(r,a)),o);return u("ul",{class:"legend"},e.filter(Boolean).map(n))}function G(e,t,n,{bars:r=!1,colour:o="var(--hue-0)"}={}){let a=[0,...e.flatMap(({value:c,low:v,high:g})=>[c,v,g]).filter(Number.isFinite)],[i,l]=[Math.min(...a),Math.max(...a)],m=Math.min(Math.max(...e.map(({name:c})=>B(c)),20),t*.4),s=H({width:t,height:48+21*e.length,xRange:[i-.04*(l-i),l+.04*(l-i)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:m+14}),{x:d,y:p}=s;return s.add(F(d(0),p(-.5),d(0),p(e.length-.5),"axis"),e.map(({name:c,value:v,low:g,high:h},w)=>[E(m+4,p(w)+4,[W(c,m),S("title",{},c)],"end"),r&&F(d(0),p(w),d(v),p(w),"bar",o),Number.isFinite(g)&&F(d(g),p(w),d(h),p(w),"line",o),!r&&S("circle",{cx:d(v),cy:p(w),r:3.5,class:"tinted",color:o})])),s.root}var le=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;var ge=7;function dt(e,t,n){let{name:r,kind:o,levels:a}=e.columns[t.column],i=Object.hasOwn(n,r)?n[r]:null,l=o==="numeric"?i:a.indexOf(i),d=(o==="numeric"?!Number.isFinite(l):l<0)?t.missing_left:o==="numeric"?l<=(t.threshold??1/0):t.levels_left.includes(l);return t.children[d?0:1]}function Ce(e,t,n){let r=new Map(e.nodes.map((f,k)=>[f.id,{...f,row:k}])),o=e.steps.find(({step:f})=>f===(n.step??e.step))??e.steps[0],a=o.leaves.map(f=>r.get(f)),i=new Set(o.leaves),l=f=>i.has(f.id)?[]:f.children.map(k=>r.get(k)),m=f=>[f,...l(f).flatMap(m)],s=e.roots.map(f=>r.get(f)),d=s.flatMap(m),p=n.tau==null?e.fitted:Y(e.taus,n.tau),c=[];if(e.columns.length&&Object.keys(n.patient).length)for(c.push(s[0]);!i.has(c.at(-1).id);)c.push(r.get(dt(e,c.at(-1),n.patient)));function v(f,k=p){let[$,M,...L]=t.numbers(k,f.row);return{median:$,mean:M,survival:e.reported.map((C,j)=>L.slice(3*j,3*j+3))}}let g=new Map(a.map(f=>[f,v(f,e.fitted).mean])),h=[...a].sort((f,k)=>g.get(k)-g.get(f)),w=n.selected.map(f=>r.get(f)).filter(f=>d.includes(f)),x=d.length===1?d:w,b=e.tipping.map(([f,k,...$])=>({tau:f,change:e.changes[k],pair:$.map(M=>r.get(M))})).filter(({pair:f})=>f.every(({id:k})=>i.has(k))&&x.every(k=>f.includes(k)||!i.has(k.id)));function y(f){let k=a.indexOf(f);return k<0?"var(--ink)":a.length<=ge?`var(--hue-${k})`:le(h.indexOf(f)/(a.length-1))}return{scene:e,arrays:t,state:n,step:o,frame:p,roots:s,leaves:a,present:d,selected:x,path:c,children:l,below:m,numbers:v,colour:y,tau:e.taus[p],dependent:p!==e.independent,tipping:b,curve:(f,k,$=p)=>t[f]($,k.row),observed:(f,k)=>t[f](k.row)}}var Te=12;function ce(e){let{selected:t,leaves:n}=e,r=t.some(o=>n.length>ge||!n.includes(o));return(t.length?t:n).map((o,a)=>[o,r?`var(--hue-${a})`:e.colour(o)])}var Ne=e=>Math.max(...e.map(([t])=>B(t.name)))+16;function Oe({scene:e},t,n,r){let o=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((l,m)=>m%o===0),i=a.map(l=>e.times[l]);return{ticks:a,...H({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...r})}}function xe(e,t){let{times:n,independent:r,ticks:o}=e.scene,a=ce(e),[i,l]=[e.selected.length>0,a.length<=Te],m=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),s=e.selected.length===1,d=l?Ne(a):24,p=Oe(e,t,"Survival",{left:Math.max(58,d+16),right:d,below:l?22+16*a.length:0});for(let[g,h]of a)p.add(s&&p.band(n,e.observed("least",g),e.observed("most",g),"bounds"),a.length<=5&&p.band(n,e.curve("lower",g),e.curve("upper",g),"band",h),i&&p.steps(n,e.observed("kaplan_meier",g),"observed"),m&&p.steps(n,e.curve("graphic",g),"thin",h),e.dependent&&l&&p.line(n,e.curve("fitted",g,r),"independent",h),p.line(n,e.curve("fitted",g),l?"fitted":"thin",h));if(l){let g=a.map(([h,w])=>({name:h.name,colour:w,y:p.y(e.curve("fitted",h).at(-1))}));p.add(ne(t-d,g,p.y(0)),E(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([h,w],x)=>[E(0,301+16*x,h.name,"tinted small",{color:w}),p.ticks.map(b=>E(p.x(n[b]),301+16*x,T(h.at_risk[o.indexOf(b)]),"small middle"))]))}let c=s?a[0][1]:"var(--ink)",v=he([["line fitted","Fitted",c],a.length<=5&&["area band","95% band",c],e.dependent&&l&&["line independent","Fitted at tau 0",c],m&&["line thin","Copula-graphic",c],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],s&&["area bounds","Bounds under any dependence"]]);return[p.root,v]}function je(e,t,n,r){let{taus:o,times:a,reported:i,horizon:l}=e.scene,m=[...i.map((f,k)=>[`Survival at ${O(a[f])}`,$=>$.survival[k],[0,1]]),[`Restricted mean to ${T(l)}`,({mean:f})=>[f],[0,l]],["Median",({median:f})=>[f<=a.at(-1)?f:NaN],[0,a.at(-1)]]],[s,d,p]=m[n],c=ce(e),v=c.length<=Te,g=v?Ne(c):24,h=H({width:t,height:270,xRange:[o[0],o.at(-1)],yRange:p,xLabel:e.scene.tau_axis,yLabel:s,right:g}),[w,x]=[h.y(p[1]),h.y(0)];h.add(F(h.x(0),w,h.x(0),x,"line independent"));let b=c.map(([f,k])=>{let $=o.map((C,j)=>d(e.numbers(f,j))),M=C=>$.map(j=>j[C]),L=$[e.frame]?.[0];return h.add(c.length<=5&&h.band(o,M(1),M(2),"band",k),h.line(o,M(0),v?"fitted":"thin",k),Number.isFinite(L)&&S("circle",{cx:h.x(e.tau),cy:h.y(L),r:v?4:2,class:"tinted",color:k})),{name:f.name,colour:k,y:h.y($.at(-1)[0])}});h.add(v&&ne(t-g,b,x));let y=m.map(([f],k)=>[k,f]);return[K(y,n,r,{"aria-label":"Measure","data-key":"measure"}),h.root]}function Fe(e){let t=({tau:o})=>Math.abs(o-(e.tau??0)),n=[...e.tipping].sort((o,a)=>t(o)-t(a));if(e.leaves.length<2)return null;if(!n.length)return z("No contrast between leaves tips over within this range of tau.");let r=n.slice(0,6).map(({tau:o,change:a,pair:[i,l]})=>u("li",{},u("b",{},`Tau ${_(o)}. `),`${i.name} against ${l.name}: ${a}.`));return[z("Tipping points, by the restricted mean:"),u("ul",{class:"tipping-points"},r),n.length>6&&z(`And ${n.length-6} more.`)]}function Le(e,t){let{times:n}=e.scene,r=e.selected.length?e.selected:e.leaves.slice(0,6),o=Math.min(r.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=r.map(l=>{let m=Oe(e,Math.min(Math.floor(t/o)-4,620),"Cumulative incidence",{height:r.length>2?190:250});for(let[s,,d]of a)m.add(m.steps(n,e.observed(`observed_${s}`,l),"thin",d),m.line(n,e.observed(`fitted_${s}`,l),"fitted dashed",d));return u("figure",{},u("figcaption",{},l.name),m.root)});return[u("div",{class:"panels"},i),he(a.flatMap(([,l,m])=>[["line thin",`${l}, observed`,m],["line fitted dashed",`${l}, as fitted`,m]])),z("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function ze({scene:e},t){return G(e.importance.items,Math.min(t,640),e.importance.caption,{bars:!0})}function Re({scene:e},t){let n=Math.max(Math.floor(t/290),1),r=Math.floor(t/n)-4,o=e.effects.map(({name:a,values:i,survival:l,caption:m})=>{if(typeof i[0]=="string"){let d=i.map((p,c)=>({name:p,value:l[c]}));return u("figure",{},u("figcaption",{},a),G(d,r,m))}let s=H({width:r,height:190,xRange:[i[0],i.at(-1)],xLabel:a,yLabel:m});return s.add(s.line(i,l,"fitted","var(--hue-0)")),u("figure",{},u("figcaption",{},a),s.root)});return[u("div",{class:"panels"},o),z("Partial dependence, at the tau of the fit.")]}var pt=([e,t,n])=>[_(e),Number.isFinite(t)&&u("span",{class:"muted"},` (${_(t)}\u2013${_(n)})`)],be=(e,t)=>u("b",{class:"name",style:`color:${t}`},e.name);function _e({scene:e}){return[["n",t=>T(t.n)],["Events",t=>T(t.events)],["Dropouts",t=>T(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${O(e.times[t])}`,(r,o)=>pt(o.survival[n])]),["Median",(t,n)=>ie(n.median)],[`Restricted mean to ${T(e.horizon)}`,(t,n)=>T(n.mean)]]}function ut(e,t){let n=_e(e),r=e.leaves.map(o=>{let a=e.numbers(o),i=[be(o,e.colour(o)),o.rule,...n.map(([,l])=>l(o,a))];return ee(i,{class:e.path.includes(o)&&"lit",onclick:()=>t.set({selected:[o.id]})})});return Q(["","Rule",...n.map(([o])=>o)],r,{class:"leaves"})}function mt(e){let t=ce(e),n=t.map(([o,a])=>[be(o,a),o,e.numbers(o)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let r=_e(e).map(([o,a])=>ee([o,...n.map(([,i,l])=>a(i,l))]));return[t.map(([o,a])=>u("p",{class:"rule"},be(o,a)," ",o.rule)),Q(["",...n.map(([o])=>o)],r,{class:"facts"})]}function ft(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:r,splits:[o,a]})=>[r,o.text,T(o.statistic),a?.text??"\u2013",T(a?.statistic)];return Q(["","Split","Statistic","Closest rival","Statistic"],t.map(r=>ee(n(r))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return z(`${n.name} has no split: it is too small, or none had enough evidence.`);let r=a=>a?"":t.includes(n)?"made":"pruned",o=n.splits.map(({text:a,statistic:i},l)=>ee([l+1,a,T(i),r(l)]));return Q([n.name,"Split, then rival covariates","Statistic",""],o,{class:"splits"})})}function De(e,t,n){let r=e>=760?Math.min(e-370,680):e;return u("div",{class:"beside"},u("div",{style:`width:${r}px`},t(r)),u("div",{class:"aside"},n))}function Ie(e){let[t,n]=[u("div",{class:"tabs"}),u("div",{class:"detail-body"})],[r,o]=["Survival",0];function a(i){let l=n.clientWidth,m=c=>{o=c,a(i)},s={Survival:()=>i.selected.length?De(l,c=>xe(i,c),mt(i)):[xe(i,Math.min(l,960)),ut(i,e)],"Across tau":()=>De(l,c=>je(i,c,o,m),Fe(i)),"Check of fit":()=>Le(i,l),"Competing splits":i.scene.nodes[0].splits.length&&(()=>[ft(i),z("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]),Importance:i.scene.importance&&(()=>ze(i,l)),Effects:i.scene.effects&&(()=>Re(i,l))},d=c=>()=>{r=c,a(i)},p=Object.keys(s).filter(c=>s[c]);A(t,p.map(c=>N(c,d(c),{"aria-pressed":String(c===r)})),i.selected.length>0&&i.present.length>1&&N("Show all",()=>e.set({selected:[]}),{class:"last"})),A(n,s[r](),z(i.scene.labels[i.frame]))}return{element:u("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function Pe(e){let[t,n]=[u("div",{class:"fields"}),u("p",{role:"status",class:"outcome"})],r=u("details",{class:"patient"},u("summary",{},"Follow one patient"),t,n),[o,a]=["",null];function i(s,d){let p=Object.entries(e.get().patient).filter(([v])=>v!==s),c=Object.fromEntries(d==null?p:[...p,[s,d]]);a=JSON.stringify(c),e.set({patient:c})}function l({name:s,kind:d,levels:p},c){let v=Object.hasOwn(c,s)?c[s]:null,g={"data-key":`value ${s}`};if(d!=="numeric"){let w=[[null,"missing"],...p.map(x=>[x,x])];return J(s,K(w,v,x=>i(s,x),g))}return J(s,u("input",{type:"number",step:"any",placeholder:"missing",value:v,oninput:({target:w})=>i(s,Number.isFinite(w.valueAsNumber)?w.valueAsNumber:null),...g}))}function m(s){let{scene:d,state:p,path:c}=s,v=[...new Set(s.present.filter(w=>s.children(w).length).map(({column:w})=>w))];r.hidden=!v.length,(o!==String(v)||a!==JSON.stringify(p.patient))&&([o,a]=[String(v),JSON.stringify(p.patient)],A(t,v.map(w=>l(d.columns[w],p.patient)),N("Clear",()=>e.set({patient:{}}))),r.open||=c.length>0);let g=c.at(-1),h=g&&s.numbers(g).survival.map(([w],x)=>`${_(w)} at ${O(d.times[d.reported[x]])}`);A(n,g?[u("b",{},g.name),`: ${g.rule}. Survival ${h.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:r,update:m}}var He=8,V=40;function de(e,t,n){let r=0,o=d=>n(R(d,0,t.length-1)),a=u("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let d=Y(t,a.valueAsNumber);a.value=t[d],o(r=d)},onkeydown(d){let p={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[d.key];p&&(d.preventDefault(),o(r=R(r+p,0,t.length-1)))}}),[i,l,m]=[u("div",{class:"heading"}),S("svg",{height:66,"aria-hidden":"true"}),u("div",{class:"note"})],s=u("div",{class:"track"},l,a);return{element:u("div",{class:"slider"},i,s,m),scale:()=>D([t[0],t.at(-1)],[He,s.clientWidth-He]),show(d,p,c){[r,a.value]=[d,t[d]],a.setAttribute("aria-valuetext",p),A(i,u("span",{},e," ",u("output",{},p)),c.tools),A(l,c.drawing),A(m,c.foot)}}}var pe=(e,t)=>t.map(n=>[F(e(n),V,e(n),V+6,"axis"),E(e(n),V+22,O(n),"muted small middle")]),Be=(e,t,n)=>{let r=te(e,D([0,1],[V,6]));return[r.band(t,t.map(()=>0),n,"band","var(--hue-0)"),r.line(t,n,"thin","var(--hue-0)")]},oe=(e,t,n)=>u("span",{class:"key"},u("b",{style:`color:${t}`},e),` ${n}`);function We(e,t){let{taus:n,profile:r}=e,o=de("Kendall's tau",n,m=>t.set({tau:n[m]})),a=[n[0],n.at(-1)],i=[...r.tau.keys()].filter(m=>r.tau[m]>=a[0]&&r.tau[m]<=a[1]);function l(m,s){let d=o.scale(),p=new Set(m.tipping.map(({tau:h})=>Math.round(d(h)))),c=[Be(d,i.map(h=>r.tau[h]),i.map(h=>r.likelihood[h])),pe(d,Z(a,R(d(a[1])/60,3,8))),F(d(0),4,d(0),V,"line independent"),[...p].map(h=>S("path",{d:`M${h},${V-4}${p.size>30?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],v=[oe("\u2506","var(--muted)","independence"),i.length>0&&oe("\u25E2","var(--hue-0)",r.caption),p.size>0&&oe("\u25BC","var(--hue-1)","a contrast tips over")],g=m.tau===void 0;o.show(g?e.independent:m.frame,g?"as fitted":_(m.tau),{drawing:c,foot:v,tools:s})}return{element:o.element,update:l}}function Ue(e,t){let{steps:n}=e,r=[...n.keys()],o=de("Pruning",r,s=>t.set({step:n[s].step})),a=n.map(({score:s})=>s??NaN),i=a.filter(Number.isFinite),l=D([Math.min(...i),Math.max(...i)],[.05,1]);function m(s){let d=o.scale(),p=n.findIndex(({step:h})=>h===e.step),c=Math.ceil(n.length/Math.max(d(r.at(-1))/34,1)),v=[Be(d,r,a.map(l)),r.filter(h=>h%c===0).map(h=>pe(()=>d(h),[n[h].leaves.length])),F(d(p),4,d(p),V,"line independent")],g=[oe("\u2506","var(--muted)","as fitted"),i.length>1&&oe("\u25E2","var(--hue-0)",`${e.score}: ${T(s.step.score)}`)];o.show(n.indexOf(s.step),se(s.leaves.length,"leaf","leaves"),{drawing:v,foot:g})}return{element:o.element,update:m}}var I=10,q={narrowest:138,widest:210,height:142,level:76},P={width:330,height:40},re=21;function ht(e){let t=[],n=0;function r(o,a,i){let l={node:o,depth:a,parent:i};return t.push(l),l.folded=e.state.collapsed.includes(o.id)&&e.children(o).length>0,l.children=l.folded?[]:e.children(o).map(m=>r(m,a+1,l)),l.tip=!l.children.length,l.along=l.tip?n++:(l.children[0].along+l.children[1].along)/2,l}return e.roots.forEach(o=>r(o,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:o})=>o))}}function Ke(e,t,[n,r,o,a]){let{times:i,independent:l}=e.scene,m=te(D([0,i.at(-1)],[n,o]),D([0,1],[a,r])),s=e.colour(t);return[[r,(r+a)/2].map(d=>F(n,d,o,d,"grid")),F(n,a,o,a,"axis"),m.band(i,e.curve("lower",t),e.curve("upper",t),"band",s),e.dependent&&m.line(i,e.curve("fitted",t,l),"independent"),m.line(i,e.curve("fitted",t),"fitted",s)]}function Ve(e,{node:t,folded:n}){let r=e.below(t).filter(o=>e.leaves.includes(o)).length;return{title:n?`${t.name} \xB7 ${r} leaves`:t.name,size:`n = ${T(t.n)}, ${se(t.events,"event")}`,middle:`median ${ie(e.numbers(t).median)}`}}var ue=(e,t,n,r,o)=>S("rect",{x:e,y:t,width:n,height:r,rx:o,class:"box"}),gt=e=>[ue(-13,-10,26,20,10),E(0,4,e.id,"middle small")];function xt(e,{places:t,tips:n,depth:r},o){let a=R((o-I)/n-I,q.narrowest,q.widest),{times:i,ticks:l}=e.scene,[m,s]=[i[l.at(-1)],a/2],d=r?r*q.level+22:I;for(let c of t)c.x=I+s+c.along*(a+I),c.y=c.tip?d:24+c.depth*q.level;let p=c=>{let v=W(e.scene.columns[c.column].name,a-10);return[v,Math.max(B(v)/2+16,26)]};return{width:I+n*(a+I),height:d+q.height+I,toggle:c=>c.tip?[s-13,14]:[0,re],edge({x:c,y:v,parent:g,node:h}){let[w,x]=[g.y+re,Math.sign(c-g.x)],b=W(h.branch,Math.min(2*Math.abs(c-g.x),a*1.1)-8);return{d:`M${g.x},${g.y}V${w}H${c-8*x}Q${c},${w} ${c},${w+8}V${v}`,labels:E(c,w+25,b,"halo small middle")}},body(c){let{node:v}=c;if(!c.tip){let[b,y]=p(v);return[ue(-y,-13,2*y,26,13),E(0,4,b,"middle strong"),E(y+4,-5,v.id,"muted small")]}let{title:g,size:h,middle:w}=Ve(e,c),x=[30-s,46,s-12,108];return[ue(-s,0,a,q.height,6),E(10-s,18,W(g,a-34),"strong tinted",{color:e.colour(v)}),E(10-s,34,W(h,a),"muted small"),Ke(e,v,x),[1,.5,0].map(b=>E(x[0]-4,111-62*b,b,"muted tiny end")),[0,m].map(b=>E(D([0,i.at(-1)],[x[0],x[2]])(b)+(b?8:0),119,O(b),`muted tiny ${b?"end":"middle"}`)),E(10-s,134,w,"small")]}}}function bt(e,{places:t,tips:n,depth:r},o){let a=R((o-P.width-50)/Math.max(r,1)-46,96,260),i=({node:s,parent:d})=>[e.scene.columns[d.node.column].name,s.branch],l=[I+14];for(let s=1;s<=r;s++){let d=t.filter(p=>p.depth===s).flatMap(i).map(B);l.push(l.at(-1)+R(Math.max(...d),24,a)+re+22)}for(let s of t)s.x=l[s.depth]-(s.tip?13:0),s.y=I+P.height/2+s.along*(P.height+4);let m=O(e.scene.times[e.scene.reported[0]]);return{width:l.at(-1)+P.width,height:2*I+n*(P.height+4),toggle:s=>s.tip?[P.width-12,-8]:[re,0],edge(s){let{x:d,y:p,parent:c}=s,[v,g]=[c.x+re,Math.sign(p-c.y)],[h,w]=i(s).map(x=>W(x,l[s.depth]-v-18));return{d:`M${c.x},${c.y}H${v}V${p-8*g}Q${v},${p} ${v+8},${p}H${d}`,labels:[E(v+9,p-5,h,"small"),E(v+9,p+13,w,"small muted")]}},body(s){let{node:d}=s;if(!s.tip)return gt(d);let{title:p,size:c,middle:v}=Ve(e,s),g=_(e.numbers(d).survival[0][0]);return[ue(0,-P.height/2,P.width,P.height,5),Ke(e,d,[7,-15,80,15]),E(88,-3,p,"strong tinted",{color:e.colour(d)}),E(88,12,c,"muted small"),!s.folded&&E(P.width-8,-3,`S(${m}) = ${g}`,"small end"),E(P.width-8,12,v,"muted small end")]}}}function vt(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,r]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:o,clientY:a})=>e.scrollTo(n-o,r-a),e.onlostpointercapture=()=>e.onpointermove=null})}function qe(e){let[t,n,r,o,a]=[null,!1,null,null,null],i=u("div",{class:"viewport"}),l=u("div",{class:"tools"});vt(i);let m=()=>Math.min(1,(i.clientWidth-2)/a.width),s=()=>t??Math.max(m(),.85);function d(x){let b=R(x,.1,2.5)/s(),[y,f]=[i.clientWidth/2,i.clientHeight/2],[k,$]=[(i.scrollLeft+y)*b-y,(i.scrollTop+f)*b-f];t=s()*b,h(o),i.scrollTo(k,$)}i.addEventListener("wheel",x=>{!x.ctrlKey&&!x.metaKey||(x.preventDefault(),d(s()*Math.exp(-R(x.deltaY,-40,40)/250)))});function p({id:x},b){let y=o.selected.map($=>$.id),f=y.filter($=>$!==x),k=n||b.shiftKey||b.ctrlKey||b.metaKey;r=x,f.length<y.length&&(k||!f.length)?e.set({selected:f}):e.set({selected:k?[...f.slice(0,1),x]:[x]})}function c({id:x},b){e.set({collapsed:[...o.state.collapsed.filter(y=>y!==x),...b?[x]:[]]})}function v(x,b,y){let f={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[x.key];if(f)r=(y[y.indexOf(b)+f]??b).node.id,i.querySelector(`[data-node="${r}"]`).focus();else if(x.key==="Enter"||x.key===" ")p(b.node,x);else if(x.key==="-"||x.key==="+")c(b.node,x.key==="-");else if(x.key==="Escape")e.set({selected:[]});else return;x.preventDefault()}function g(x,b){let{node:y,x:f,y:k}=x,$={class:`node${o.path.includes(y)?" lit":""}`,transform:`translate(${f},${k})`,role:"button",tabindex:y.id===r?0:-1,"aria-label":`${y.name}: ${y.rule}`,"aria-pressed":String(o.selected.includes(y)),"data-node":y.id,"data-key":`node ${y.id}`,onclick:j=>p(y,j),onkeydown:j=>v(j,x,b)},[M,L]=a.toggle(x),C={class:"toggle",transform:`translate(${f+M},${k+L})`,"data-fold":y.id};return[S("g",$,S("title",{},$["aria-label"]),a.body(x)),o.children(y).length>0&&S("g",{...C,onclick:()=>c(y,!x.folded)},S("title",{},x.folded?"Expand":"Collapse"),S("circle",{r:6.5}),S("path",{d:x.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function h(x){o=x;let b=ht(o),{places:y,tips:f}=b,k=i.clientWidth-2;a=(.85*f*(q.narrowest+I)<=k||!b.depth?xt:bt)(o,b,k),y.some(({node:C})=>C.id===r)||(r=y[0].node.id);let $=y.filter(({parent:C})=>C).map(C=>({node:C.node,...a.edge(C)})),M=C=>o.path.includes(C);$.sort((C,j)=>M(C.node)-M(j.node)),A(i,S("svg",{width:a.width*s(),height:a.height*s(),viewBox:`0 0 ${a.width} ${a.height}`},$.map(({node:C,d:j})=>S("path",{d:j,class:M(C)?"edge lit":"edge"})),$.map(({node:C,labels:j})=>S("g",{},S("title",{},C.condition),j)),y.map(C=>g(C,y))));let L=()=>{n=!n,h(o)};A(l,wt(o),o.present.length>1&&[N("Compare",L,{"aria-pressed":String(n),title:"Each click then adds a second node"}),N("\u2212",()=>d(s()/1.25),{"aria-label":"Zoom out"}),N("+",()=>d(s()*1.25),{"aria-label":"Zoom in"}),N("Fit",()=>d(Math.min(m(),520/a.height)),{title:"Show the whole tree"})])}function w({id:x}){let b=i.querySelector(`[data-node="${x}"]`)?.getBoundingClientRect(),y=i.getBoundingClientRect();!b||b.top>=y.top&&b.bottom<=y.bottom&&b.left>=y.left&&b.right<=y.right||i.scrollBy(b.x-y.x+(b.width-y.width)/2,b.y-y.y+(b.height-y.height)/2)}return{element:u("section",{class:"tree","aria-label":"Groups"},i,l),update:h,reveal:w}}function wt({present:e,dependent:t}){let n=e.length>1?"Click a node for details; shift-click a second to compare.":"No split was worth its cost.";return u("span",{class:"note"},n,t&&" Dashed: under independence.")}function Je(e,t,n){let r=u("p",{class:"status",role:"status"}),o=u("details",{class:"verdict"},u("summary",{},e.verdict),u("p",{},e.reason)),a=We(e,n),i=e.steps.length>1&&Ue(e,n),l=e.single?null:qe(n),[m,s]=[Pe(n),Ie(n)],d;function p({frame:g,state:h}){let{copulas:w,regrow:x,restore:b}=h.offers,y={disabled:!!h.busy};return[g!==e.fitted&&N("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),w&&K(w.map(f=>[f,f[0].toUpperCase()+f.slice(1)]),e.copula,f=>n.set({copula:f}),{"aria-label":"Copula","data-key":"copula"}),x&&N("Regrow at this tau",()=>n.ask("regrow"),y),b&&N("Original tree",()=>n.ask("restore"),y)]}function c(){let g=Ce(e,t,n.get());A(r,e.labels[g.frame]),r.classList.toggle("supposed",g.frame!==e.fitted),a.update(g,p(g));for(let x of[i,l,m,s])x&&x.update(g);let h=g.path.at(-1)??g.selected.at(-1)??g.roots[0],w=!g.path.length&&!g.selected.length;h.id!==d&&!(w&&d!==void 0)&&l?.reveal(h),d=h.id}let v=u("div",{class:"controls"},a.element,i&&i.element);return{element:u("div",{},r,o,v,l?.element,m.element,s.element),update:c}}var ve=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],yt=e=>ve[R(Math.floor(e*10),0,9)],X=(e,...t)=>u("figure",{},u("figcaption",{},e),t),U=e=>[e[0],e.at(-1)];function kt(e,t,n,r){let[o,a]=[Math.floor(n),Math.floor(r)],i=l=>e[l+o]+(n-o)*(e[l+o+1]-e[l+o]);return i(a*t)+(r-a)*(i((a+1)*t)-i(a*t))}function $t({grids:e,times:t},n,r,o){let[a,i]=e,l=n.surface(r),m=`Survival at ${O(t[r])}`;if(!i){let b=H({width:o,height:300,xRange:U(a),xLabel:"Direction 1",yLabel:"Survival"});return b.add(b.line(a,l,"fitted","var(--hue-0)")),X(m,b.root)}let s=H({width:o,height:300,xRange:U(a),yRange:U(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:m}),[[d,p],[c,v]]=[U(a).map(s.x),U(i).map(s.y)],[g,h]=[D([d,p],[0,a.length-1]),D([c,v],[0,i.length-1])],w=new Map(ve.map(b=>[b,""]));for(let b=v;b<c;b+=2){let[y,f]=[d,void 0];for(let k=d;k<=p+1;k++){let $=k<p?yt(kt(l,a.length,g(k),h(b+1))):void 0;$!==f&&(f&&w.set(f,`${w.get(f)}M${y},${b}H${k}v2H${y}Z`),[y,f]=[k,$])}}let x=b=>262-252*b;return s.add([...w].map(([b,y])=>S("path",{d:y,fill:b,"shape-rendering":"crispEdges"})),ve.map((b,y)=>S("rect",{x:o-52,y:x((y+1)/10),width:12,height:25.2,fill:b})),[0,.2,.4,.6,.8,1].map(b=>E(o-35,x(b)+4,b,"muted small"))),X(m,s.root)}function Mt({grids:e,times:t},n,r,o){let[a,i,l,m]=[0,1,2,3].map(h=>n.subjects(h)),s=e.length<2,d=s?[0,Math.max(...l)]:U(e[1]),p=H({width:o,height:300,xRange:U(e[0]),yRange:d,xLabel:"Direction 1",yLabel:s?"Time":"Direction 2",description:"Subjects"}),c={followed:"",censored:"",failed:""};a.forEach((h,w)=>{let[x,b]=[p.x(a[w]).toFixed(1),p.y((s?l:i)[w]).toFixed(1)],y=l[w]>t[r]?"followed":m[w]?"failed":"censored";c[y]+=y==="failed"?`M${x},${b}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${x},${b}h0`}),p.add(Object.entries(c).map(([h,w])=>S("path",{d:w,class:`dots ${h}`})));let v=(h,w,x)=>u("li",{},u("b",{style:`color:var(${w})`},h),x),g=[v("\u2715","--hue-1","had the event"),v("\u25CF","--hue-0","still followed"),v("\u25CF","--muted","censored")];return X(`Subjects at ${O(t[r])}`,p.root,u("ul",{class:"legend"},g))}function St({times:e,profiles:t},n,r,o){let a=H({width:o,height:300,xRange:U(e),xLabel:"Time",yLabel:"Survival",right:64}),i=t.map((l,m)=>{let[s,d]=[n.profiles(m),le(m/Math.max(t.length-1,1))];return a.add(a.line(e,s,"fitted",d),S("circle",{cx:a.x(e[r]),cy:a.y(s[r]),r:3.5,class:"tinted",color:d})),{name:O(l),colour:d,y:a.y(s.at(-1))}});return a.add(F(a.x(e[r]),a.y(0),a.x(e[r]),a.y(1),"line independent"),ne(o-64,i,a.y(0))),X(t.length>1?"Survival at five values of direction 1":"Survival",a.root)}function Et(e,t){let n=e.evidence.map((r,o)=>({name:`${o} direction${o===1?"":"s"}`,value:r}));return X("Evidence for each dimension",G(n,t,"Log evidence against no direction",{bars:!0}))}function Ye(e,t,n){let{times:r,loadings:o,grids:a}=e,i=r.length>0&&de("Time",r,p=>n.set({time:r[p]}));i&&i.element.classList.add("plain");let[l,m]=[u("div",{class:"panels"}),u("div",{class:"panels"})];function s(){let p=m.clientWidth,c=Math.floor(p/R(Math.floor(p/380),1,2))-4,v=e.evidence.length>1&&Et(e,c),g=o.length%2===1;if(A(l,o.map(({name:w,items:x})=>X(w,G(x,c,"Loading for one standard deviation"))),g&&v),!i)return;let h=Y(r,n.get().time??e.time);i.show(h,O(r[h]),{drawing:pe(i.scale(),Z(U(r),6))}),A(m,a.length>0&&$t(e,t,h,c),t.subjects&&Mt(e,t,h,c),St(e,t,h,c),!g&&v)}let d=u("p",{class:"status"},e.label);return{element:u("div",{},d,l,i&&i.element,m,e.notes.map(p=>z(p))),update:s}}var Ze=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
`;var Sn=1,Ct={groups:Je,reduction:Ye},Ge={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},Xe={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}},Tt=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Nt(){let e=u("pre",{tabindex:0}),t=N("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=u("div",{class:"code",hidden:!0},e,t),r=N("Code",()=>r.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:r,listing:e}}function Qe(e,t){let n=u("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[r,o,a]=[u("header"),u("div"),u("div",{class:"stage"})],[i,l]=[t.get().table&&Ae(t),Nt()],m=u("div",{class:"frame"},i?.element,o,r,l.element,a);n.attachShadow({mode:"open"}).append(u("style",{},Ze),m),e.append(n);let[s,d,p,c,v]=[null,null,!1,"",0],g=f=>{[d,c]=[null,`This model cannot be drawn: ${f.message}. If it comes from a file, the file is damaged.`],A(a),w()};async function h(f){if([s,d,c]=[f,null,""],!s?.kind)return[r,a].forEach($=>A($));let k=await ye(f.arrays);s===f&&(d=Ct[s.kind](s,k,t),A(r,u("h2",{},s.title),u("span",{class:"muted"},s.subtitle),l.toggle),A(a,d.element),i&&(i.element.open=!1),x())}function w(){let{error:f,warning:k,busy:$,progress:M}=t.get();A(o,(f||c)&&u("p",{class:"error",role:"alert"},f||c),k&&u("p",{class:"status supposed"},k),$&&u("p",{class:"busy",role:"status"},u("progress",{value:M}),$)),a.classList.toggle("stale",!!$)}function x(){let f=t.get();f.scene!==s&&h(f.scene).catch(g),i?.update(),w();try{if(!d||!m.clientWidth)return;l.listing.textContent=ke(s,f),d.update()}catch(k){g(k)}}function b(){p||(p=!0,requestAnimationFrame(()=>{p=!1,x()}))}let y=new ResizeObserver(()=>v!==(v=m.clientWidth)&&b());return y.observe(m),t.listen(b),x(),()=>{y.disconnect(),n.remove()}}function Ot(e,t,n={}){Object.assign(n,{...Ge,...Xe,...n,scene:t});let r;return Qe(e,{get:()=>n,set:o=>r(Object.assign(n,o)),listen:o=>r=o})}function jt({model:e,el:t}){let n=[...Object.keys(Ge),...Object.keys(Xe),...Tt];return t.append(u("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),Qe(t,{get:()=>Object.fromEntries(n.map(r=>[r,e.get(r)])),set(r){for(let[o,a]of Object.entries(r))e.set(o,a);e.save_changes()},listen:r=>n.forEach(o=>e.on(`change:${o}`,r)),ask:(r,o,a)=>e.send({action:r,...o},void 0,a)})}var En={render:jt};typeof copsurvtreeReady=="function"&&copsurvtreeReady(Ot);export{Sn as SCENE_VERSION,En as default,Ot as draw};
