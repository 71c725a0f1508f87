"""Regularities of learned words from Latin, Greek and French, which CMUdict has too few of to teach.

A rule is a feature of the syllable model: a whole group of vowels in brackets, with at most four letters before it,
five after it and six in all. `^` and `$` are the ends of the word, and `{a,b}` lists alternatives.
"""

import re
from collections.abc import Iterator

SILENT = """
    {g,q}[ue]{$,s$,d$,ly,ness,f}
    {ak,ik,ok,am,im,om,id,if,ov,iv,us,ap,ip,op,on,in,ac,ic,ag,rs,ar,ir,or}[e]{ly$,ness,less,ful,ment,like,some,wise}
    {a,i,o}{k,m,n,p,v,t,s,c,d,r,l}[e]{w,bo,bi,ba,fi,fo,he,ho,lo,man$} {a,i,o}k[e]{b,c,f,h,m,p,st}
"""
ONE = """
    {s,h}[m]{$,s$} q[{ua,ue,ui,uo,uoi,uee,uea,uai,uie}]{n,r,l,d,c,v,m,p,x,z} ng[{ua,ui}] c[oe]{l,no}
    [oe]{cio,str,dem,soph} f[oe]t [ae]{$,m,d,n,s,t,c,g,v} [oi]{d,l} [eu]{r,t,c,k,d,p} [eau] [ieu] {t,c,x}[iou]s
    {c,g}[eou]s g[eo]n$ {t,s}[io]n ph[oe]n roph[e]$ {n,o,i}cop[e]$ agog[e]$ doch[e]$ chn[e]$ sych[e]$
    {rbol,stol,imil}[e]$ {b,c,g,p,t}r[e]d$ [e]scen {c,t}[ia]{l,n$} {c,t}[ie]n{t,c} {t,c}[ia]ns$ [e]w$
    {iad,yad,ttid}[e]s$ {nal,ial,eal}[e]s$ {lar,orm}[e]s$
    {cc,gg,^c,^g}[{ia,io,iu}] {^k,^g,^r,^m}[{yu,you}] {^k,^g,^r}[yo] {n,dh}[ya]{n,s} {ant,tabil,zol,ploc}[e]$
    {ac,ic}[e]s$ {g,k,p,b,d,t,f}l[i]{ng,sh} {g,k,p,b,d,t,f}l[e]{r$,rs$,st$} q[ui]{t,s} q[ue]{f,t,n} [ea]ting
    {r,t}[oa]{d,st,ch,t$} [oo]{$,s$} rt[iu]m {s,t}[ia]n$ [{oui,eui}]l {c,t}[ie]n{ce,cy} ll[ie]nt
"""
TWO = """
    [{ia,io,iu,eo,ie,oe}]{ct,ph,th,x} [{yoi,yia,yie,iai,ioa,oeia,aeu,oeu}] {m,b,p,d,f,v,r,l,n,ph,qu}[iou]s
    {ph,th,ch,st,nd,tr,br,dr,cr,pr,gr,pl,cl,bl}[{ia,io,iu}] {d,tr}[ie]n{e$,es$,n} [ei]stic
    {^r,^pr,^d}[{ea,eo,ei}]{cc,dj,ff,pp,ss,tt} [{ia,ie,oie,io,oe,ue}]{sis,ses$} [{oie,ie}]tic [aeu]{m,s} [eu]m$
    [iu]{m,s,r,n} [uu] [oe]{py,tic,try,m$} [ao]{r,t}
    [{oea,oeia,aea,aei,aeo,eae,iae,ii,eia,eio,ioi,eoi,oio,oeo,aia,oia,oae,ioe}]{$,n,l,s,d,c,t,g}
    [ei]{ty,ties,sm,c$,cal,fy,fi,form,tis,ze} {l,n,t,r}[ei]$ [ai]{c$,cal,ze,sm,sts} [oi]{c$,cal,sm,ze,tis,ty}
    [{ai,oi}]st{$,ic} [ui]{ty,sm,tis,tous,tiv,tion} {z,^}[oo]{g,ph,pl,lo,li,sp,to,ch,cy,ge,no,mo,th}
    z[{oa,oo,oi}]{n$,l$,$,c,d} [ooi]d [oa]{$,gul,cti,les} {n,r,ch,g,ph,c,st,it,at,ot,ut}[ea]l$
    {cl,hl,ch,lin}[ea]{r$,te$} [ea]{tic,tin,tit,ble$,cti,lis,lit} {rh,ch,n,d,c,r}[ea]$ {r,n,l,t,d,s,b,m,p}[eou]s
    q[ueou]s {t,d,n,c,r,l,s}[uou]s {r,l,t,n,d}[ue]{nt,nc,t,l$} {cr,^m,d,t,n}[uo]
    {b,d,f,h,k,m,p,r,v,z}[{ia,io}]{l,n,t,s,c,m,r,p,g,b,d,$} {c,t}[ia]{t,ry,s,d,c} {l,n}[ia]{$,d,s,t,c}
    {l,n}[io]{l,t,s,c,m,p,g,b,d} {t,s,c,g}[io]{l,t,s,c,m,p,g,b,d} {r,p,d,c,b,x}[ie]t{y,al,ie,is,ar,a,e} h[ie]r{a,o}
    {h,m,r,l,c,p,b,d,t}[{yo,ya}]{s,c,l,n,p,t,g,m,d} {h,m,p}[ye]{l,m,n,t}
    {th,st,cl,l,r,n,m,d,^}[eo]{l,t,p,s,g,m,c,b,d,r,n}
    [ea]{nce$,nt$,lity} {ur,cl,ot}[ea]se$ {m,l,r,t,d,s,n,v}[ea]te$ {r,t,n}[ea]n$ {^d,^pr}[ea]{mi,mp,er,ci,ct,dm,dv}
    {b,d,l,n,p,r,v}[ie]{nce,ncy,nt} {l,r}[ui]d{$,i,a,s} {d,t,n,g}[ui]ty [ue]rp [yu]{r,l} [ii] [{oa,oe}]{ct,pt,x}
    ^c[{oa,oe,oi,oo}]{dj,du,rc,ce,nh,nc,pt,rd,pe,ff,q,v,d$} [oe]{sy,sis,t$} {ps,st,z}[oa] {x,mn,r}[io]n$
    {c,t}[ia]lit [{aiei,aieu,aia,aio,aua,auo,aue,oua,eua,euo,aoi,aea,uia,uio,yae,yeu}]{$,l,t,n,c,r,d}
    [{ea,eo,ia,io}]{ceo,cea,tom,log,gra,met,sco} {s,x}[ia]{c,st}
    [{uey,ooey,ooee,aey,oaea}] [{io,eo,ia}]{rrh,rch} [ie]{rar,res} ss[ia]$ ng[ea]l$ z[oo]{t,s,n,m,c,l}
"""


def expand(pattern: str) -> Iterator[str]:
    choice = re.search("{(.*?)}", pattern)
    if not choice:
        yield pattern
        return
    for option in choice[1].split(","):
        yield from expand(pattern[: choice.start()] + option + pattern[choice.end() :])


def rules() -> Iterator[tuple[str, int, float]]:
    """Each rule's feature, its count, and a strength that lets a longer rule overrule a shorter."""
    for count, patterns in enumerate([SILENT, ONE, TWO]):
        for feature in sorted({feature for pattern in patterns.split() for feature in expand(pattern)}):
            yield feature, count, 1.5 * (len(feature) - 2)
