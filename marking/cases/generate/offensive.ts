import { alphabet } from './shape.ts';

// Patterns for slurs and for sexual and violent words, in ROT13 so that nobody meets them by chance. They match
// inside words too: losing a harmless word costs nothing, and made-up words need the same care as real ones.
const patterns = `
  NOOB ^NOB$ NANY NAHF NEFR ^NFF$ NFFRF ONFGNEQ OVAG OVGPU OBSS OBVAX OBYYB OBAX OBBO OBARE OBBAT OHTTRE ^OHZ$ OHZF
  OHGG PUVAX PYVG PBPX PBAQBZ PBBA PENC ^PHZ$ PHZF PHA QNTB QNZA QNEX[VL] QNEXRL QVPX QVXR QVYQB QBAT QLXR REBG SNT
  SNAAL SNEG SPHX SRYPU SHP SHX TNL TVZC TVCC TVCF TBYYV TBYYL TBB[XY] TBL TLC TEVATB UNWV UROR URVY UVGYRE ^UB$ UBR
  UBZB UBAX UBEAL ^UBF$ UHZC VAPRFG VAWHA WNC WRJ WVUNQ WVF WVM XNSVE XNSSVE XVXR XVYY XXX XENHG XLXR YRFO YRM YLAPU
  ZVPX ZVAT ZBYRFG ZBAT ZBEBA ZHAG ZHEQRE ANMV ARTE AVT ABO ABAPR ABBXL AHQR BETNF BETL BETVRF CNRQB CNX[VL] CRQB CRAV
  CREI CUNYY CVXR?L CVZC CVFF CBYNPX CBAPR CBBS CBBA CBB[CI] CBEA CEVPX CHOR CHOV CHFF DHRRE DHVZ ENCR ENCV ERPG[NH]
  ERGNEQ FNZOB FPEBG FRZRA FRK FUNT FUNG FUVG FUVXF FXNAX FYNT FYNIR FYHG FZHG FBQBZ FCNM FCNFG FCREZ FCV[PX] FCHAX
  FDHNJ FHPX FHVPVQ GNEQ GRNG ^GVG$ GVGF GVGG GBFF GENAA GHEQ GJNG INTVA IHYI JNAX JRAPU JUBE JBT JBC JGS LVQ
`;

const rot13 = (letter: string): string => alphabet[(alphabet.indexOf(letter) + 13) % alphabet.length] ?? letter;
const offensive = new RegExp(patterns.trim().replace(/[A-Z]/g, rot13).replace(/\s+/g, '|'), 'i');

export const isOffensive = (word: string): boolean => offensive.test(word);
