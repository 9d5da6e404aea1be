-- An embedded store with a marked run, in format 1. Never edit or remake it: users have stores like this one.
BEGIN TRANSACTION;
CREATE TABLE objects (
    key TEXT PRIMARY KEY, size INTEGER NOT NULL, version TEXT NOT NULL, modified_at REAL NOT NULL, origin TEXT,
    body BLOB NOT NULL
  );
INSERT INTO "objects" VALUES('marking/exam/students/appealed.json',4364,'5f9aeeffdf51ee8f62dc178f4f525f41',1798218319323.0,NULL,CAST('{"formatVersion":1,"name":"appealed","lms":{"system":"canvas","id":"3","prefix":"appealed_3_30"},"attempt":30,"flaggedLate":false,"files":["boggle.c"],"source":{"file":"boggle.c","base64":"LyogTW9kZWwtd3JpdHRlbiBzYW1wbGU6IGEgd29yZCBvZiBzZXZlbiBsZXR0ZXJzIHNjb3JlcyA0LiAqLwojaW5jbHVkZSA8Y3R5cGUuaD4KI2luY2x1ZGUgPHN0ZGlvLmg+CiNpbmNsdWRlIDxzdGRsaWIuaD4KI2luY2x1ZGUgPHN0cmluZy5oPgoKY2hhciBib2FyZFs0XVs0XTsKCmludCBmaW5kKGNoYXIgbGV0dGVyLCBpbnQgKnJvdywgaW50ICpjb2x1bW4pCnsKICAgIGZvciAoKnJvdyA9IDA7ICpyb3cgPCA0OyAoKnJvdykrKykKICAgICAgICBmb3IgKCpjb2x1bW4gPSAwOyAqY29sdW1uIDwgNDsgKCpjb2x1bW4pKyspCiAgICAgICAgICAgIGlmIChib2FyZFsqcm93XVsqY29sdW1uXSA9PSBsZXR0ZXIpCiAgICAgICAgICAgICAgICByZXR1cm4gMTsKICAgIHJldHVybiAwOwp9CgppbnQgaXNfdmFsaWQoY29uc3QgY2hhciAqd29yZCkKewogICAgaW50IHVzZWRbNF1bNF0gPSB7ezB9fTsKICAgIGludCByb3csIGNvbHVtbiwgbGFzdF9yb3cgPSAwLCBsYXN0X2NvbHVtbiA9IDA7CgogICAgaWYgKHN0cmxlbih3b3JkKSA8IDMpCiAgICAgICAgcmV0dXJuIDA7CiAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspIHsKICAgICAgICBpZiAoIWZpbmQod29yZFtpXSwgJnJvdywgJmNvbHVtbikgfHwgdXNlZFtyb3ddW2NvbHVtbl0pCiAgICAgICAgICAgIHJldHVybiAwOwogICAgICAgIGlmIChpID4gMCAmJiAoYWJzKHJvdyAtIGxhc3Rfcm93KSA+IDEgfHwgYWJzKGNvbHVtbiAtIGxhc3RfY29sdW1uKSA+IDEpKQogICAgICAgICAgICByZXR1cm4gMDsKICAgICAgICB1c2VkW3Jvd11bY29sdW1uXSA9IDE7CiAgICAgICAgbGFzdF9yb3cgPSByb3c7CiAgICAgICAgbGFzdF9jb2x1bW4gPSBjb2x1bW47CiAgICB9CiAgICByZXR1cm4gMTsKfQoKaW50IHNjb3JlX29mKGludCBsZW5ndGgpCnsKICAgIGNvbnN0IGludCBzY29yZXNbXSA9IHswLCAwLCAwLCAxLCAxLCAyLCAzLCA0fTsKICAgIHJldHVybiBsZW5ndGggPj0gOCA/IDExIDogc2NvcmVzW2xlbmd0aF07Cn0KCmludCBtYWluKHZvaWQpCnsKICAgIGNoYXIgd29yZFs2NF0sIGxldHRlcjsKICAgIGludCB0b3RhbCA9IDA7CiAgICBGSUxFICpmaWxlID0gZm9wZW4oImJvYXJkLnR4dCIsICJyIik7CgogICAgcHJpbnRmKCJCb2dnbGUgYm9hcmQ6XG5cbiIpOwogICAgZm9yIChpbnQgcm93ID0gMDsgcm93IDwgNDsgcm93KyspCiAgICAgICAgZm9yIChpbnQgY29sdW1uID0gMDsgY29sdW1uIDwgNDsgY29sdW1uKyspIHsKICAgICAgICAgICAgZnNjYW5mKGZpbGUsICIgJWMiLCAmbGV0dGVyKTsKICAgICAgICAgICAgYm9hcmRbcm93XVtjb2x1bW5dID0gdG91cHBlcihsZXR0ZXIpOwogICAgICAgICAgICBwcmludGYoIiVjJXMiLCBib2FyZFtyb3ddW2NvbHVtbl0sIGNvbHVtbiA8IDMgPyAiICIgOiAiXG4iKTsKICAgICAgICB9CiAgICBmY2xvc2UoZmlsZSk7CiAgICBwcmludGYoIlxuIik7CgogICAgZmlsZSA9IGZvcGVuKCJ3b3Jkcy50eHQiLCAiciIpOwogICAgd2hpbGUgKGZzY2FuZihmaWxlLCAiJTYzcyIsIHdvcmQpID09IDEpIHsKICAgICAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspCiAgICAgICAgICAgIHdvcmRbaV0gPSB0b3VwcGVyKHdvcmRbaV0pOwogICAgICAgIGlmIChpc192YWxpZCh3b3JkKSkgewogICAgICAgICAgICBpbnQgc2NvcmUgPSBzY29yZV9vZihzdHJsZW4od29yZCkpOwogICAgICAgICAgICBwcmludGYoIlZhbGlkIHdvcmQ6ICVzLCBzY29yZTogJWQuXG4iLCB3b3JkLCBzY29yZSk7CiAgICAgICAgICAgIHRvdGFsICs9IHNjb3JlOwogICAgICAgIH0gZWxzZSB7CiAgICAgICAgICAgIHByaW50ZigiSW52YWxpZCB3b3JkOiAlcy5cbiIsIHdvcmQpOwogICAgICAgIH0KICAgIH0KICAgIGZjbG9zZShmaWxlKTsKCiAgICBwcmludGYoIlxuVG90YWwgc2NvcmU6ICVkLlxuIiwgdG90YWwpOwogICAgcmV0dXJuIDA7Cn0K"},"message":"","folder":"appealed","trials":[{"case":"diagonal","caseDigest":"0a97fac11a2434d99cb61b88b561f5e8","ending":{"kind":"exited","code":0},"outcome":"match","differences":[],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","words.txt":"11f3057df959ae2875c18bc52b5fc585","board.txt":"42d1c646fced8c3e121164b5a93fae35"}},{"case":"seven","caseDigest":"7233480a2e690d3265c0dcd81f450267","ending":{"kind":"exited","code":0},"outcome":"wrong","differences":[{"line":8,"expected":"Valid word: TOECAPS, score: 5.","printed":"Valid word: TOECAPS, score: 4."},{"line":11,"expected":"Total score: 5.","printed":"Total score: 4."}],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"4f037120e92a8b42b006b26d98b3c77d","words.txt":"01e86dfcfbaa30959a49056209783b15","board.txt":"42d1c646fced8c3e121164b5a93fae35"}}],"overrides":[{"mark":75,"reason":"Upheld on appeal"}],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":true,"log":"","violations":[],"digest":"8e2e7d064088c8fd91e0f714c5ae262d"},"diagnoses":[{"id":"scoring","message":"Your program gives the wrong score to words of 7 letters: it gave TOECAPS 4 points instead of 5.","summary":"Your program gives the wrong score to words of 7 letters.","example":{"case":"seven","board":[["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],"expected":"Valid word: TOECAPS, score: 5.","printed":"Valid word: TOECAPS, score: 4.","word":"TOECAPS","cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]}}]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/broken.json',532,'aaca77a919e2a40342289beed8bb94af',1798218319301.0,NULL,CAST('{"formatVersion":1,"name":"broken","lms":{"system":"canvas","id":"5","prefix":"broken_5_50"},"attempt":50,"flaggedLate":false,"files":["boggle.c"],"source":{"file":"boggle.c","base64":"aW50IG1haW4oIHsK"},"message":"","folder":"broken","trials":[],"overrides":[],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":false,"log":"boggle.c:1:11: error: expected declaration specifiers or ''...'' before ''{'' token\n    1 | int main( {\n      |           ^\n","violations":[],"digest":"9a942aeccc5d18632bfc9b877ac00376"}}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/crash.json',1971,'3c3d73721708d37faa2dd5037067a1e3',1798218319477.0,NULL,CAST('{"formatVersion":1,"name":"crash","lms":{"system":"canvas","id":"7","prefix":"crash_7_70"},"attempt":70,"flaggedLate":false,"files":["exam.c"],"source":{"file":"exam.c","base64":"LyogY2Fm6SAqLwppbnQgbWFpbih2b2lkKSB7IHJldHVybiAqKHZvbGF0aWxlIGludCAqKTA7IH0K"},"message":"","folder":"crash","trials":[{"case":"diagonal","caseDigest":"0a97fac11a2434d99cb61b88b561f5e8","ending":{"kind":"crash","detail":"segmentation fault"},"outcome":"crash","differences":[{"line":1,"expected":"Boggle board:","printed":null},{"line":2,"expected":"","printed":null},{"line":3,"expected":"B S P L","printed":null},{"line":4,"expected":"I H A M","printed":null},{"line":5,"expected":"R C E D","printed":null}],"inputs":{"ending.json":"d18d366b5ba146e7be93384e61e6d781","output.txt":"e3b0c44298fc1c149afbf4c8996fb924","words.txt":"11f3057df959ae2875c18bc52b5fc585","board.txt":"42d1c646fced8c3e121164b5a93fae35"}},{"case":"seven","caseDigest":"7233480a2e690d3265c0dcd81f450267","ending":{"kind":"crash","detail":"segmentation fault"},"outcome":"crash","differences":[{"line":1,"expected":"Boggle board:","printed":null},{"line":2,"expected":"","printed":null},{"line":3,"expected":"B S P L","printed":null},{"line":4,"expected":"I H A M","printed":null},{"line":5,"expected":"R C E D","printed":null}],"inputs":{"ending.json":"d18d366b5ba146e7be93384e61e6d781","output.txt":"e3b0c44298fc1c149afbf4c8996fb924","words.txt":"01e86dfcfbaa30959a49056209783b15","board.txt":"42d1c646fced8c3e121164b5a93fae35"}}],"overrides":[],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":true,"log":"","violations":[],"digest":"f7b67bd55fac20bfb689208a11b9460e"},"diagnoses":[{"id":"crash","message":"Your program crashes: it died (segmentation fault) on the case diagonal, as on every other case.","summary":"Your program crashes.","example":{"case":"diagonal","board":[["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],"expected":"Boggle board:","printed":null}}]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/emailed.json',4366,'68d40d86b676e8d13807703b45209444',1798218321196.0,NULL,CAST('{"formatVersion":1,"name":"emailed","lms":{"system":"canvas","id":"8","prefix":"emailed_8_80"},"flaggedLate":false,"files":["boggle.c"],"source":{"file":"boggle.c","base64":"LyogTW9kZWwtd3JpdHRlbiBzYW1wbGU6IGEgd29yZCBvZiBzZXZlbiBsZXR0ZXJzIHNjb3JlcyA0LiAqLwojaW5jbHVkZSA8Y3R5cGUuaD4KI2luY2x1ZGUgPHN0ZGlvLmg+CiNpbmNsdWRlIDxzdGRsaWIuaD4KI2luY2x1ZGUgPHN0cmluZy5oPgoKY2hhciBib2FyZFs0XVs0XTsKCmludCBmaW5kKGNoYXIgbGV0dGVyLCBpbnQgKnJvdywgaW50ICpjb2x1bW4pCnsKICAgIGZvciAoKnJvdyA9IDA7ICpyb3cgPCA0OyAoKnJvdykrKykKICAgICAgICBmb3IgKCpjb2x1bW4gPSAwOyAqY29sdW1uIDwgNDsgKCpjb2x1bW4pKyspCiAgICAgICAgICAgIGlmIChib2FyZFsqcm93XVsqY29sdW1uXSA9PSBsZXR0ZXIpCiAgICAgICAgICAgICAgICByZXR1cm4gMTsKICAgIHJldHVybiAwOwp9CgppbnQgaXNfdmFsaWQoY29uc3QgY2hhciAqd29yZCkKewogICAgaW50IHVzZWRbNF1bNF0gPSB7ezB9fTsKICAgIGludCByb3csIGNvbHVtbiwgbGFzdF9yb3cgPSAwLCBsYXN0X2NvbHVtbiA9IDA7CgogICAgaWYgKHN0cmxlbih3b3JkKSA8IDMpCiAgICAgICAgcmV0dXJuIDA7CiAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspIHsKICAgICAgICBpZiAoIWZpbmQod29yZFtpXSwgJnJvdywgJmNvbHVtbikgfHwgdXNlZFtyb3ddW2NvbHVtbl0pCiAgICAgICAgICAgIHJldHVybiAwOwogICAgICAgIGlmIChpID4gMCAmJiAoYWJzKHJvdyAtIGxhc3Rfcm93KSA+IDEgfHwgYWJzKGNvbHVtbiAtIGxhc3RfY29sdW1uKSA+IDEpKQogICAgICAgICAgICByZXR1cm4gMDsKICAgICAgICB1c2VkW3Jvd11bY29sdW1uXSA9IDE7CiAgICAgICAgbGFzdF9yb3cgPSByb3c7CiAgICAgICAgbGFzdF9jb2x1bW4gPSBjb2x1bW47CiAgICB9CiAgICByZXR1cm4gMTsKfQoKaW50IHNjb3JlX29mKGludCBsZW5ndGgpCnsKICAgIGNvbnN0IGludCBzY29yZXNbXSA9IHswLCAwLCAwLCAxLCAxLCAyLCAzLCA0fTsKICAgIHJldHVybiBsZW5ndGggPj0gOCA/IDExIDogc2NvcmVzW2xlbmd0aF07Cn0KCmludCBtYWluKHZvaWQpCnsKICAgIGNoYXIgd29yZFs2NF0sIGxldHRlcjsKICAgIGludCB0b3RhbCA9IDA7CiAgICBGSUxFICpmaWxlID0gZm9wZW4oImJvYXJkLnR4dCIsICJyIik7CgogICAgcHJpbnRmKCJCb2dnbGUgYm9hcmQ6XG5cbiIpOwogICAgZm9yIChpbnQgcm93ID0gMDsgcm93IDwgNDsgcm93KyspCiAgICAgICAgZm9yIChpbnQgY29sdW1uID0gMDsgY29sdW1uIDwgNDsgY29sdW1uKyspIHsKICAgICAgICAgICAgZnNjYW5mKGZpbGUsICIgJWMiLCAmbGV0dGVyKTsKICAgICAgICAgICAgYm9hcmRbcm93XVtjb2x1bW5dID0gdG91cHBlcihsZXR0ZXIpOwogICAgICAgICAgICBwcmludGYoIiVjJXMiLCBib2FyZFtyb3ddW2NvbHVtbl0sIGNvbHVtbiA8IDMgPyAiICIgOiAiXG4iKTsKICAgICAgICB9CiAgICBmY2xvc2UoZmlsZSk7CiAgICBwcmludGYoIlxuIik7CgogICAgZmlsZSA9IGZvcGVuKCJ3b3Jkcy50eHQiLCAiciIpOwogICAgd2hpbGUgKGZzY2FuZihmaWxlLCAiJTYzcyIsIHdvcmQpID09IDEpIHsKICAgICAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspCiAgICAgICAgICAgIHdvcmRbaV0gPSB0b3VwcGVyKHdvcmRbaV0pOwogICAgICAgIGlmIChpc192YWxpZCh3b3JkKSkgewogICAgICAgICAgICBpbnQgc2NvcmUgPSBzY29yZV9vZihzdHJsZW4od29yZCkpOwogICAgICAgICAgICBwcmludGYoIlZhbGlkIHdvcmQ6ICVzLCBzY29yZTogJWQuXG4iLCB3b3JkLCBzY29yZSk7CiAgICAgICAgICAgIHRvdGFsICs9IHNjb3JlOwogICAgICAgIH0gZWxzZSB7CiAgICAgICAgICAgIHByaW50ZigiSW52YWxpZCB3b3JkOiAlcy5cbiIsIHdvcmQpOwogICAgICAgIH0KICAgIH0KICAgIGZjbG9zZShmaWxlKTsKCiAgICBwcmludGYoIlxuVG90YWwgc2NvcmU6ICVkLlxuIiwgdG90YWwpOwogICAgcmV0dXJuIDA7Cn0K"},"message":"","folder":"emailed","trials":[{"case":"diagonal","caseDigest":"0a97fac11a2434d99cb61b88b561f5e8","ending":{"kind":"exited","code":0},"outcome":"match","differences":[],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","words.txt":"11f3057df959ae2875c18bc52b5fc585","board.txt":"42d1c646fced8c3e121164b5a93fae35"}},{"case":"seven","caseDigest":"7233480a2e690d3265c0dcd81f450267","ending":{"kind":"exited","code":0},"outcome":"wrong","differences":[{"line":8,"expected":"Valid word: TOECAPS, score: 5.","printed":"Valid word: TOECAPS, score: 4."},{"line":11,"expected":"Total score: 5.","printed":"Total score: 4."}],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"4f037120e92a8b42b006b26d98b3c77d","words.txt":"01e86dfcfbaa30959a49056209783b15","board.txt":"42d1c646fced8c3e121164b5a93fae35"}}],"attempt":80,"replacedByHand":"aW50IG1haW4odm9pZCl7fQo=","overrides":[],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":true,"log":"","violations":[],"digest":"8e2e7d064088c8fd91e0f714c5ae262d"},"diagnoses":[{"id":"scoring","message":"Your program gives the wrong score to words of 7 letters: it gave TOECAPS 4 points instead of 5.","summary":"Your program gives the wrong score to words of 7 letters.","example":{"case":"seven","board":[["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],"expected":"Valid word: TOECAPS, score: 5.","printed":"Valid word: TOECAPS, score: 4.","word":"TOECAPS","cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]}}]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/pdf.json',235,'b9d2d3f27075605f51da07060ce210a1',1798218319095.0,NULL,CAST('{"formatVersion":1,"name":"pdf","lms":{"system":"canvas","id":"6","prefix":"pdf_6_60"},"attempt":60,"flaggedLate":false,"files":["exam.pdf"],"message":"No C file was handed in, only exam.pdf.","folder":"pdf","trials":[],"overrides":[]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/right.json',3666,'d5eaa9fc4328a421209f7a0e31749412',1798218319618.0,NULL,CAST('{"formatVersion":1,"name":"right","lms":{"system":"canvas","id":"1","prefix":"right_1_10"},"attempt":10,"flaggedLate":false,"files":["boggle.c"],"source":{"file":"boggle.c","base64":"LyogTW9kZWwtd3JpdHRlbiBzYW1wbGU6IGEgcmlnaHQgYW5zd2VyLiAqLwojaW5jbHVkZSA8Y3R5cGUuaD4KI2luY2x1ZGUgPHN0ZGlvLmg+CiNpbmNsdWRlIDxzdGRsaWIuaD4KI2luY2x1ZGUgPHN0cmluZy5oPgoKY2hhciBib2FyZFs0XVs0XTsKCmludCBmaW5kKGNoYXIgbGV0dGVyLCBpbnQgKnJvdywgaW50ICpjb2x1bW4pCnsKICAgIGZvciAoKnJvdyA9IDA7ICpyb3cgPCA0OyAoKnJvdykrKykKICAgICAgICBmb3IgKCpjb2x1bW4gPSAwOyAqY29sdW1uIDwgNDsgKCpjb2x1bW4pKyspCiAgICAgICAgICAgIGlmIChib2FyZFsqcm93XVsqY29sdW1uXSA9PSBsZXR0ZXIpCiAgICAgICAgICAgICAgICByZXR1cm4gMTsKICAgIHJldHVybiAwOwp9CgppbnQgaXNfdmFsaWQoY29uc3QgY2hhciAqd29yZCkKewogICAgaW50IHVzZWRbNF1bNF0gPSB7ezB9fTsKICAgIGludCByb3csIGNvbHVtbiwgbGFzdF9yb3cgPSAwLCBsYXN0X2NvbHVtbiA9IDA7CgogICAgaWYgKHN0cmxlbih3b3JkKSA8IDMpCiAgICAgICAgcmV0dXJuIDA7CiAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspIHsKICAgICAgICBpZiAoIWZpbmQod29yZFtpXSwgJnJvdywgJmNvbHVtbikgfHwgdXNlZFtyb3ddW2NvbHVtbl0pCiAgICAgICAgICAgIHJldHVybiAwOwogICAgICAgIGlmIChpID4gMCAmJiAoYWJzKHJvdyAtIGxhc3Rfcm93KSA+IDEgfHwgYWJzKGNvbHVtbiAtIGxhc3RfY29sdW1uKSA+IDEpKQogICAgICAgICAgICByZXR1cm4gMDsKICAgICAgICB1c2VkW3Jvd11bY29sdW1uXSA9IDE7CiAgICAgICAgbGFzdF9yb3cgPSByb3c7CiAgICAgICAgbGFzdF9jb2x1bW4gPSBjb2x1bW47CiAgICB9CiAgICByZXR1cm4gMTsKfQoKaW50IHNjb3JlX29mKGludCBsZW5ndGgpCnsKICAgIGNvbnN0IGludCBzY29yZXNbXSA9IHswLCAwLCAwLCAxLCAxLCAyLCAzLCA1fTsKICAgIHJldHVybiBsZW5ndGggPj0gOCA/IDExIDogc2NvcmVzW2xlbmd0aF07Cn0KCmludCBtYWluKHZvaWQpCnsKICAgIGNoYXIgd29yZFs2NF0sIGxldHRlcjsKICAgIGludCB0b3RhbCA9IDA7CiAgICBGSUxFICpmaWxlID0gZm9wZW4oImJvYXJkLnR4dCIsICJyIik7CgogICAgcHJpbnRmKCJCb2dnbGUgYm9hcmQ6XG5cbiIpOwogICAgZm9yIChpbnQgcm93ID0gMDsgcm93IDwgNDsgcm93KyspCiAgICAgICAgZm9yIChpbnQgY29sdW1uID0gMDsgY29sdW1uIDwgNDsgY29sdW1uKyspIHsKICAgICAgICAgICAgZnNjYW5mKGZpbGUsICIgJWMiLCAmbGV0dGVyKTsKICAgICAgICAgICAgYm9hcmRbcm93XVtjb2x1bW5dID0gdG91cHBlcihsZXR0ZXIpOwogICAgICAgICAgICBwcmludGYoIiVjJXMiLCBib2FyZFtyb3ddW2NvbHVtbl0sIGNvbHVtbiA8IDMgPyAiICIgOiAiXG4iKTsKICAgICAgICB9CiAgICBmY2xvc2UoZmlsZSk7CiAgICBwcmludGYoIlxuIik7CgogICAgZmlsZSA9IGZvcGVuKCJ3b3Jkcy50eHQiLCAiciIpOwogICAgd2hpbGUgKGZzY2FuZihmaWxlLCAiJTYzcyIsIHdvcmQpID09IDEpIHsKICAgICAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspCiAgICAgICAgICAgIHdvcmRbaV0gPSB0b3VwcGVyKHdvcmRbaV0pOwogICAgICAgIGlmIChpc192YWxpZCh3b3JkKSkgewogICAgICAgICAgICBpbnQgc2NvcmUgPSBzY29yZV9vZihzdHJsZW4od29yZCkpOwogICAgICAgICAgICBwcmludGYoIlZhbGlkIHdvcmQ6ICVzLCBzY29yZTogJWQuXG4iLCB3b3JkLCBzY29yZSk7CiAgICAgICAgICAgIHRvdGFsICs9IHNjb3JlOwogICAgICAgIH0gZWxzZSB7CiAgICAgICAgICAgIHByaW50ZigiSW52YWxpZCB3b3JkOiAlcy5cbiIsIHdvcmQpOwogICAgICAgIH0KICAgIH0KICAgIGZjbG9zZShmaWxlKTsKCiAgICBwcmludGYoIlxuVG90YWwgc2NvcmU6ICVkLlxuIiwgdG90YWwpOwogICAgcmV0dXJuIDA7Cn0K"},"message":"","folder":"right","trials":[{"case":"diagonal","caseDigest":"0a97fac11a2434d99cb61b88b561f5e8","ending":{"kind":"exited","code":0},"outcome":"match","differences":[],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","words.txt":"11f3057df959ae2875c18bc52b5fc585","board.txt":"42d1c646fced8c3e121164b5a93fae35"}},{"case":"seven","caseDigest":"7233480a2e690d3265c0dcd81f450267","ending":{"kind":"exited","code":0},"outcome":"match","differences":[],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"396d281286134f033f92e9a8d97a6a7a","words.txt":"01e86dfcfbaa30959a49056209783b15","board.txt":"42d1c646fced8c3e121164b5a93fae35"}}],"overrides":[],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":true,"log":"","violations":[],"digest":"cd458d93be21d938612582e8de0ac3e1"},"diagnoses":[]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/waived.json',3944,'56c191fdc5847247c7bb26d44203777d',1798218320182.0,NULL,CAST('{"formatVersion":1,"name":"waived","lms":{"system":"canvas","id":"4","prefix":"waived_4_40"},"attempt":40,"flaggedLate":false,"files":["boggle.c"],"source":{"file":"boggle.c","base64":"LyogTW9kZWwtd3JpdHRlbiBzYW1wbGU6IHRoZSByaWdodCBvdXRwdXQsIGZyb20gYSBwcm9ncmFtIHRoYXQgYnJlYWtzIGEgcnVsZS4gKi8KI2luY2x1ZGUgPGN0eXBlLmg+CiNpbmNsdWRlIDxzdGRpby5oPgojaW5jbHVkZSA8c3RkbGliLmg+CiNpbmNsdWRlIDxzdHJpbmcuaD4KCnN0cnVjdCBjZWxsIHsgaW50IHJvdywgY29sdW1uOyB9OwoKY2hhciBib2FyZFs0XVs0XTsKCmludCBmaW5kKGNoYXIgbGV0dGVyLCBpbnQgKnJvdywgaW50ICpjb2x1bW4pCnsKICAgIGZvciAoKnJvdyA9IDA7ICpyb3cgPCA0OyAoKnJvdykrKykKICAgICAgICBmb3IgKCpjb2x1bW4gPSAwOyAqY29sdW1uIDwgNDsgKCpjb2x1bW4pKyspCiAgICAgICAgICAgIGlmIChib2FyZFsqcm93XVsqY29sdW1uXSA9PSBsZXR0ZXIpCiAgICAgICAgICAgICAgICByZXR1cm4gMTsKICAgIHJldHVybiAwOwp9CgppbnQgaXNfdmFsaWQoY29uc3QgY2hhciAqd29yZCkKewogICAgaW50IHVzZWRbNF1bNF0gPSB7ezB9fTsKICAgIGludCByb3csIGNvbHVtbjsKICAgIHN0cnVjdCBjZWxsIGxhc3QgPSB7MCwgMH07CgogICAgaWYgKHN0cmxlbih3b3JkKSA8IDMpCiAgICAgICAgcmV0dXJuIDA7CiAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspIHsKICAgICAgICBpZiAoIWZpbmQod29yZFtpXSwgJnJvdywgJmNvbHVtbikgfHwgdXNlZFtyb3ddW2NvbHVtbl0pCiAgICAgICAgICAgIHJldHVybiAwOwogICAgICAgIGlmIChpID4gMCAmJiAoYWJzKHJvdyAtIGxhc3Qucm93KSA+IDEgfHwgYWJzKGNvbHVtbiAtIGxhc3QuY29sdW1uKSA+IDEpKQogICAgICAgICAgICByZXR1cm4gMDsKICAgICAgICB1c2VkW3Jvd11bY29sdW1uXSA9IDE7CiAgICAgICAgbGFzdC5yb3cgPSByb3c7CiAgICAgICAgbGFzdC5jb2x1bW4gPSBjb2x1bW47CiAgICB9CiAgICByZXR1cm4gMTsKfQoKaW50IHNjb3JlX29mKGludCBsZW5ndGgpCnsKICAgIGNvbnN0IGludCBzY29yZXNbXSA9IHswLCAwLCAwLCAxLCAxLCAyLCAzLCA1fTsKICAgIHJldHVybiBsZW5ndGggPj0gOCA/IDExIDogc2NvcmVzW2xlbmd0aF07Cn0KCmludCBtYWluKHZvaWQpCnsKICAgIGNoYXIgd29yZFs2NF0sIGxldHRlcjsKICAgIGludCB0b3RhbCA9IDA7CiAgICBGSUxFICpmaWxlID0gZm9wZW4oImJvYXJkLnR4dCIsICJyIik7CgogICAgcHJpbnRmKCJCb2dnbGUgYm9hcmQ6XG5cbiIpOwogICAgZm9yIChpbnQgcm93ID0gMDsgcm93IDwgNDsgcm93KyspCiAgICAgICAgZm9yIChpbnQgY29sdW1uID0gMDsgY29sdW1uIDwgNDsgY29sdW1uKyspIHsKICAgICAgICAgICAgZnNjYW5mKGZpbGUsICIgJWMiLCAmbGV0dGVyKTsKICAgICAgICAgICAgYm9hcmRbcm93XVtjb2x1bW5dID0gdG91cHBlcihsZXR0ZXIpOwogICAgICAgICAgICBwcmludGYoIiVjJXMiLCBib2FyZFtyb3ddW2NvbHVtbl0sIGNvbHVtbiA8IDMgPyAiICIgOiAiXG4iKTsKICAgICAgICB9CiAgICBmY2xvc2UoZmlsZSk7CiAgICBwcmludGYoIlxuIik7CgogICAgZmlsZSA9IGZvcGVuKCJ3b3Jkcy50eHQiLCAiciIpOwogICAgd2hpbGUgKGZzY2FuZihmaWxlLCAiJTYzcyIsIHdvcmQpID09IDEpIHsKICAgICAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspCiAgICAgICAgICAgIHdvcmRbaV0gPSB0b3VwcGVyKHdvcmRbaV0pOwogICAgICAgIGlmIChpc192YWxpZCh3b3JkKSkgewogICAgICAgICAgICBpbnQgc2NvcmUgPSBzY29yZV9vZihzdHJsZW4od29yZCkpOwogICAgICAgICAgICBwcmludGYoIlZhbGlkIHdvcmQ6ICVzLCBzY29yZTogJWQuXG4iLCB3b3JkLCBzY29yZSk7CiAgICAgICAgICAgIHRvdGFsICs9IHNjb3JlOwogICAgICAgIH0gZWxzZSB7CiAgICAgICAgICAgIHByaW50ZigiSW52YWxpZCB3b3JkOiAlcy5cbiIsIHdvcmQpOwogICAgICAgIH0KICAgIH0KICAgIGZjbG9zZShmaWxlKTsKCiAgICBwcmludGYoIlxuVG90YWwgc2NvcmU6ICVkLlxuIiwgdG90YWwpOwogICAgcmV0dXJuIDA7Cn0K"},"message":"","folder":"waived","trials":[{"case":"diagonal","caseDigest":"0a97fac11a2434d99cb61b88b561f5e8","ending":{"kind":"exited","code":0},"outcome":"match","differences":[],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","words.txt":"11f3057df959ae2875c18bc52b5fc585","board.txt":"42d1c646fced8c3e121164b5a93fae35"}},{"case":"seven","caseDigest":"7233480a2e690d3265c0dcd81f450267","ending":{"kind":"exited","code":0},"outcome":"match","differences":[],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"396d281286134f033f92e9a8d97a6a7a","words.txt":"01e86dfcfbaa30959a49056209783b15","board.txt":"42d1c646fced8c3e121164b5a93fae35"}}],"overrides":[{"waive":"struct","reason":"In the starter code"}],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":true,"log":"","violations":[{"rule":"struct","line":7,"message":"uses a structure (struct)"},{"rule":"struct","line":24,"message":"uses a structure (struct)"}],"digest":"acb824b9d66dbd2d5d523d5b9ca4f183"},"diagnoses":[]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/students/zoë.json',4527,'ee3bce89760fbd1279576ff3ecffb076',1798218319788.0,NULL,CAST('{"formatVersion":1,"name":"zoë","lms":{"system":"canvas","id":"2","prefix":"zoë_LATE_2_20"},"attempt":20,"flaggedLate":true,"files":["boggle.c"],"source":{"file":"boggle.c","base64":"LyogTW9kZWwtd3JpdHRlbiBzYW1wbGU6IHJpZ2h0IHZlcmRpY3RzLCB3aXRoIGEgc3BhY2UgYWZ0ZXIgZWFjaCByb3cgb2YgdGhlIGJvYXJkLiAqLwojaW5jbHVkZSA8Y3R5cGUuaD4KI2luY2x1ZGUgPHN0ZGlvLmg+CiNpbmNsdWRlIDxzdGRsaWIuaD4KI2luY2x1ZGUgPHN0cmluZy5oPgoKY2hhciBib2FyZFs0XVs0XTsKCmludCBmaW5kKGNoYXIgbGV0dGVyLCBpbnQgKnJvdywgaW50ICpjb2x1bW4pCnsKICAgIGZvciAoKnJvdyA9IDA7ICpyb3cgPCA0OyAoKnJvdykrKykKICAgICAgICBmb3IgKCpjb2x1bW4gPSAwOyAqY29sdW1uIDwgNDsgKCpjb2x1bW4pKyspCiAgICAgICAgICAgIGlmIChib2FyZFsqcm93XVsqY29sdW1uXSA9PSBsZXR0ZXIpCiAgICAgICAgICAgICAgICByZXR1cm4gMTsKICAgIHJldHVybiAwOwp9CgppbnQgaXNfdmFsaWQoY29uc3QgY2hhciAqd29yZCkKewogICAgaW50IHVzZWRbNF1bNF0gPSB7ezB9fTsKICAgIGludCByb3csIGNvbHVtbiwgbGFzdF9yb3cgPSAwLCBsYXN0X2NvbHVtbiA9IDA7CgogICAgaWYgKHN0cmxlbih3b3JkKSA8IDMpCiAgICAgICAgcmV0dXJuIDA7CiAgICBmb3IgKGludCBpID0gMDsgd29yZFtpXSAhPSAnXDAnOyBpKyspIHsKICAgICAgICBpZiAoIWZpbmQod29yZFtpXSwgJnJvdywgJmNvbHVtbikgfHwgdXNlZFtyb3ddW2NvbHVtbl0pCiAgICAgICAgICAgIHJldHVybiAwOwogICAgICAgIGlmIChpID4gMCAmJiAoYWJzKHJvdyAtIGxhc3Rfcm93KSA+IDEgfHwgYWJzKGNvbHVtbiAtIGxhc3RfY29sdW1uKSA+IDEpKQogICAgICAgICAgICByZXR1cm4gMDsKICAgICAgICB1c2VkW3Jvd11bY29sdW1uXSA9IDE7CiAgICAgICAgbGFzdF9yb3cgPSByb3c7CiAgICAgICAgbGFzdF9jb2x1bW4gPSBjb2x1bW47CiAgICB9CiAgICByZXR1cm4gMTsKfQoKaW50IHNjb3JlX29mKGludCBsZW5ndGgpCnsKICAgIGNvbnN0IGludCBzY29yZXNbXSA9IHswLCAwLCAwLCAxLCAxLCAyLCAzLCA1fTsKICAgIHJldHVybiBsZW5ndGggPj0gOCA/IDExIDogc2NvcmVzW2xlbmd0aF07Cn0KCmludCBtYWluKHZvaWQpCnsKICAgIGNoYXIgd29yZFs2NF0sIGxldHRlcjsKICAgIGludCB0b3RhbCA9IDA7CiAgICBGSUxFICpmaWxlID0gZm9wZW4oImJvYXJkLnR4dCIsICJyIik7CgogICAgcHJpbnRmKCJCb2dnbGUgYm9hcmQ6XG5cbiIpOwogICAgZm9yIChpbnQgcm93ID0gMDsgcm93IDwgNDsgcm93KyspCiAgICAgICAgZm9yIChpbnQgY29sdW1uID0gMDsgY29sdW1uIDwgNDsgY29sdW1uKyspIHsKICAgICAgICAgICAgZnNjYW5mKGZpbGUsICIgJWMiLCAmbGV0dGVyKTsKICAgICAgICAgICAgYm9hcmRbcm93XVtjb2x1bW5dID0gdG91cHBlcihsZXR0ZXIpOwogICAgICAgICAgICBwcmludGYoIiVjJXMiLCBib2FyZFtyb3ddW2NvbHVtbl0sIGNvbHVtbiA8IDMgPyAiICIgOiAiIFxuIik7CiAgICAgICAgfQogICAgZmNsb3NlKGZpbGUpOwogICAgcHJpbnRmKCJcbiIpOwoKICAgIGZpbGUgPSBmb3Blbigid29yZHMudHh0IiwgInIiKTsKICAgIHdoaWxlIChmc2NhbmYoZmlsZSwgIiU2M3MiLCB3b3JkKSA9PSAxKSB7CiAgICAgICAgZm9yIChpbnQgaSA9IDA7IHdvcmRbaV0gIT0gJ1wwJzsgaSsrKQogICAgICAgICAgICB3b3JkW2ldID0gdG91cHBlcih3b3JkW2ldKTsKICAgICAgICBpZiAoaXNfdmFsaWQod29yZCkpIHsKICAgICAgICAgICAgaW50IHNjb3JlID0gc2NvcmVfb2Yoc3RybGVuKHdvcmQpKTsKICAgICAgICAgICAgcHJpbnRmKCJWYWxpZCB3b3JkOiAlcywgc2NvcmU6ICVkLlxuIiwgd29yZCwgc2NvcmUpOwogICAgICAgICAgICB0b3RhbCArPSBzY29yZTsKICAgICAgICB9IGVsc2UgewogICAgICAgICAgICBwcmludGYoIkludmFsaWQgd29yZDogJXMuXG4iLCB3b3JkKTsKICAgICAgICB9CiAgICB9CiAgICBmY2xvc2UoZmlsZSk7CgogICAgcHJpbnRmKCJcblRvdGFsIHNjb3JlOiAlZC5cbiIsIHRvdGFsKTsKICAgIHJldHVybiAwOwp9Cg=="},"message":"","folder":"zoë","trials":[{"case":"diagonal","caseDigest":"0a97fac11a2434d99cb61b88b561f5e8","ending":{"kind":"exited","code":0},"outcome":"form","differences":[{"line":3,"expected":"B S P L","printed":"B S P L·"},{"line":4,"expected":"I H A M","printed":"I H A M·"},{"line":5,"expected":"R C E D","printed":"R C E D·"},{"line":6,"expected":"N O T F","printed":"N O T F·"}],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"8f38fe8bf8f93e404f10dfa833c0099f","words.txt":"11f3057df959ae2875c18bc52b5fc585","board.txt":"42d1c646fced8c3e121164b5a93fae35"}},{"case":"seven","caseDigest":"7233480a2e690d3265c0dcd81f450267","ending":{"kind":"exited","code":0},"outcome":"form","differences":[{"line":3,"expected":"B S P L","printed":"B S P L·"},{"line":4,"expected":"I H A M","printed":"I H A M·"},{"line":5,"expected":"R C E D","printed":"R C E D·"},{"line":6,"expected":"N O T F","printed":"N O T F·"}],"inputs":{"ending.json":"d3331dcb400c88c30dcb2e6b12ed375f","output.txt":"47b50b745dceba275e20c96dcda10ad8","words.txt":"01e86dfcfbaa30959a49056209783b15","board.txt":"42d1c646fced8c3e121164b5a93fae35"}}],"overrides":[],"build":{"compiler":"gcc (Debian 12.2.0-14+deb12u1) 12.2.0","compiled":true,"log":"","violations":[],"digest":"492783554954e7faf2210290c7071f73"},"diagnoses":[{"id":"format","message":"Your program prints a space (shown as ·) at the end of a line: it printed \"B S P L·\" in place of \"B S P L\".","summary":"Your program prints a space (shown as ·) at the end of a line.","example":{"case":"diagonal","board":[["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],"expected":"B S P L","printed":"B S P L·"}}]}' AS BLOB));
INSERT INTO "objects" VALUES('marking/exam/run.json',828,'85be83e30029726c15a5399d2baf9513',1798218319096.0,NULL,CAST('{"formatVersion":1,"runner":"native","settings":{"weights":{"seven":3},"formDeduction":20,"limits":{"cpuSeconds":2,"wallSeconds":10,"memoryMiB":256,"processes":16,"openFiles":1024,"fileMiB":8,"outputKiB":1024},"flags":[],"rules":["file-name","struct","dynamic-allocation"],"deadline":"2027-01-15T17:00:00-05:00","latePenalty":50},"cases":[{"name":"diagonal","board":"bsPL\nIhAm\nrceD\nnOTf\n","words":"laP\n","report":"Boggle board:\n\nB S P L\nI H A M\nR C E D\nN O T F\n\nValid word: LAP, score: 1.\n\nTotal score: 1.\n","digest":"0a97fac11a2434d99cb61b88b561f5e8"},{"name":"seven","board":"bsPL\nIhAm\nrceD\nnOTf\n","words":"toeCaps\nnoN\n","report":"Boggle board:\n\nB S P L\nI H A M\nR C E D\nN O T F\n\nValid word: TOECAPS, score: 5.\nInvalid word: NON.\n\nTotal score: 5.\n","digest":"7233480a2e690d3265c0dcd81f450267"}]}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/diagonal/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218319321.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/diagonal/output.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218319322.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/diagonal/words.txt',4,'11f3057df959ae2875c18bc52b5fc585',1798218319322.0,NULL,CAST('laP
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/diagonal/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319322.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/seven/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218319322.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/seven/output.txt',115,'4f037120e92a8b42b006b26d98b3c77d',1798218319322.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 4.
Invalid word: NON.

Total score: 4.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/seven/words.txt',12,'01e86dfcfbaa30959a49056209783b15',1798218319322.0,NULL,CAST('toeCaps
noN
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/appealed/seven/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319322.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/crash/diagonal/ending.json',46,'d18d366b5ba146e7be93384e61e6d781',1798218319476.0,NULL,CAST('{"kind":"crash","detail":"segmentation fault"}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/crash/diagonal/output.txt',0,'e3b0c44298fc1c149afbf4c8996fb924',1798218319476.0,NULL,X'');
INSERT INTO "objects" VALUES('submissions/exam/crash/diagonal/words.txt',4,'11f3057df959ae2875c18bc52b5fc585',1798218319476.0,NULL,CAST('laP
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/crash/diagonal/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319476.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/crash/seven/ending.json',46,'d18d366b5ba146e7be93384e61e6d781',1798218319477.0,NULL,CAST('{"kind":"crash","detail":"segmentation fault"}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/crash/seven/output.txt',0,'e3b0c44298fc1c149afbf4c8996fb924',1798218319477.0,NULL,X'');
INSERT INTO "objects" VALUES('submissions/exam/crash/seven/words.txt',12,'01e86dfcfbaa30959a49056209783b15',1798218319477.0,NULL,CAST('toeCaps
noN
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/crash/seven/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319477.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/diagonal/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218319617.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/diagonal/output.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218319618.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/diagonal/words.txt',4,'11f3057df959ae2875c18bc52b5fc585',1798218319618.0,NULL,CAST('laP
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/diagonal/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319618.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/seven/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218319618.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/seven/output.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218319618.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/seven/words.txt',12,'01e86dfcfbaa30959a49056209783b15',1798218319618.0,NULL,CAST('toeCaps
noN
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/right/seven/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319618.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/zoë/diagonal/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218319786.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/zoë/diagonal/output.txt',96,'8f38fe8bf8f93e404f10dfa833c0099f',1798218319786.0,NULL,X'426F67676C6520626F6172643A0A0A4220532050204C200A4920482041204D200A52204320452044200A4E204F20542046200A0A56616C696420776F72643A204C41502C2073636F72653A20312E0A0A546F74616C2073636F72653A20312E0A');
INSERT INTO "objects" VALUES('submissions/exam/zoë/diagonal/words.txt',4,'11f3057df959ae2875c18bc52b5fc585',1798218319786.0,NULL,CAST('laP
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/zoë/diagonal/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319786.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/zoë/seven/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218319787.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/zoë/seven/output.txt',119,'47b50b745dceba275e20c96dcda10ad8',1798218319787.0,NULL,X'426F67676C6520626F6172643A0A0A4220532050204C200A4920482041204D200A52204320452044200A4E204F20542046200A0A56616C696420776F72643A20544F45434150532C2073636F72653A20352E0A496E76616C696420776F72643A204E4F4E2E0A0A546F74616C2073636F72653A20352E0A');
INSERT INTO "objects" VALUES('submissions/exam/zoë/seven/words.txt',12,'01e86dfcfbaa30959a49056209783b15',1798218319787.0,NULL,CAST('toeCaps
noN
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/zoë/seven/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218319787.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/diagonal/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218320180.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/diagonal/output.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320181.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/diagonal/words.txt',4,'11f3057df959ae2875c18bc52b5fc585',1798218320181.0,NULL,CAST('laP
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/diagonal/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218320181.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/seven/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218320181.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/seven/output.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320182.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/seven/words.txt',12,'01e86dfcfbaa30959a49056209783b15',1798218320182.0,NULL,CAST('toeCaps
noN
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/waived/seven/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218320182.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/appealed/diagonal/report.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320198.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/appealed/diagonal/result.json',361,'7c1070ae657f662f21d4fbbf7318088e',1798218320199.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}
  ],
  "totals": {"score":1,"valid":1,"invalid":0},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"match","differences":[]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/appealed/seven/report.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320201.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/appealed/seven/result.json',631,'338b53644e7debf2feef5472bde997dd',1798218320201.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"TOECAPS","line":1,"valid":true,"score":5,"cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]},
    {"word":"NON","line":2,"valid":false,"score":0,"reason":"cell-reused"}
  ],
  "totals": {"score":5,"valid":1,"invalid":1},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"wrong","differences":[{"line":8,"expected":"Valid word: TOECAPS, score: 5.","printed":"Valid word: TOECAPS, score: 4."},{"line":11,"expected":"Total score: 5.","printed":"Total score: 4."}]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/crash/diagonal/report.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320203.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/crash/diagonal/result.json',594,'5517e0d524a0e7b4d0437b0ec93349a5',1798218320203.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}
  ],
  "totals": {"score":1,"valid":1,"invalid":0},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"crash","differences":[{"line":1,"expected":"Boggle board:","printed":null},{"line":2,"expected":"","printed":null},{"line":3,"expected":"B S P L","printed":null},{"line":4,"expected":"I H A M","printed":null},{"line":5,"expected":"R C E D","printed":null}]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/crash/seven/report.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320204.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/crash/seven/result.json',698,'b71ed1f09ab4101e3c01258ad63af893',1798218320205.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"TOECAPS","line":1,"valid":true,"score":5,"cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]},
    {"word":"NON","line":2,"valid":false,"score":0,"reason":"cell-reused"}
  ],
  "totals": {"score":5,"valid":1,"invalid":1},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"crash","differences":[{"line":1,"expected":"Boggle board:","printed":null},{"line":2,"expected":"","printed":null},{"line":3,"expected":"B S P L","printed":null},{"line":4,"expected":"I H A M","printed":null},{"line":5,"expected":"R C E D","printed":null}]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/emailed/diagonal/report.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320206.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/emailed/diagonal/result.json',361,'7c1070ae657f662f21d4fbbf7318088e',1798218321213.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}
  ],
  "totals": {"score":1,"valid":1,"invalid":0},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"match","differences":[]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/emailed/seven/report.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320207.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/emailed/seven/result.json',631,'338b53644e7debf2feef5472bde997dd',1798218321215.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"TOECAPS","line":1,"valid":true,"score":5,"cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]},
    {"word":"NON","line":2,"valid":false,"score":0,"reason":"cell-reused"}
  ],
  "totals": {"score":5,"valid":1,"invalid":1},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"wrong","differences":[{"line":8,"expected":"Valid word: TOECAPS, score: 5.","printed":"Valid word: TOECAPS, score: 4."},{"line":11,"expected":"Total score: 5.","printed":"Total score: 4."}]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/right/diagonal/report.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320209.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/right/diagonal/result.json',361,'7c1070ae657f662f21d4fbbf7318088e',1798218320209.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}
  ],
  "totals": {"score":1,"valid":1,"invalid":0},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"match","differences":[]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/right/seven/report.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320210.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/right/seven/result.json',465,'ee3dcd7e4bf6fdc17abecc4be5fd4a08',1798218320210.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"TOECAPS","line":1,"valid":true,"score":5,"cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]},
    {"word":"NON","line":2,"valid":false,"score":0,"reason":"cell-reused"}
  ],
  "totals": {"score":5,"valid":1,"invalid":1},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"match","differences":[]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/waived/diagonal/report.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320211.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/waived/diagonal/result.json',361,'7c1070ae657f662f21d4fbbf7318088e',1798218320211.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}
  ],
  "totals": {"score":1,"valid":1,"invalid":0},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"match","differences":[]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/waived/seven/report.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320212.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/waived/seven/result.json',465,'ee3dcd7e4bf6fdc17abecc4be5fd4a08',1798218320212.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"TOECAPS","line":1,"valid":true,"score":5,"cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]},
    {"word":"NON","line":2,"valid":false,"score":0,"reason":"cell-reused"}
  ],
  "totals": {"score":5,"valid":1,"invalid":1},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"match","differences":[]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/zoë/diagonal/report.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218320217.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/zoë/diagonal/result.json',575,'c61a9e02ec56d1f5dfa26fb2e0068feb',1798218320218.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}
  ],
  "totals": {"score":1,"valid":1,"invalid":0},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"form","differences":[{"line":3,"expected":"B S P L","printed":"B S P L·"},{"line":4,"expected":"I H A M","printed":"I H A M·"},{"line":5,"expected":"R C E D","printed":"R C E D·"},{"line":6,"expected":"N O T F","printed":"N O T F·"}]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/zoë/seven/report.txt',115,'396d281286134f033f92e9a8d97a6a7a',1798218320219.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 5.
Invalid word: NON.

Total score: 5.
' AS BLOB));
INSERT INTO "objects" VALUES('results/exam/zoë/seven/result.json',679,'a6128749ba2a686dc81334ffede83bc1',1798218320219.0,NULL,CAST('{
  "formatVersion": 1,
  "status": "graded",
  "board": [["B","S","P","L"],["I","H","A","M"],["R","C","E","D"],["N","O","T","F"]],
  "words": [
    {"word":"TOECAPS","line":1,"valid":true,"score":5,"cells":[[3,2],[3,1],[2,2],[2,1],[1,2],[0,2],[0,1]]},
    {"word":"NON","line":2,"valid":false,"score":0,"reason":"cell-reused"}
  ],
  "totals": {"score":5,"valid":1,"invalid":1},
  "warnings": [],
  "errors": [],
  "output": {"outcome":"form","differences":[{"line":3,"expected":"B S P L","printed":"B S P L·"},{"line":4,"expected":"I H A M","printed":"I H A M·"},{"line":5,"expected":"R C E D","printed":"R C E D·"},{"line":6,"expected":"N O T F","printed":"N O T F·"}]}
}
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/diagonal/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218321194.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/diagonal/output.txt',92,'1286307cbd41fabf2dc1554b8372f5a2',1798218321194.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.

Total score: 1.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/diagonal/words.txt',4,'11f3057df959ae2875c18bc52b5fc585',1798218321194.0,NULL,CAST('laP
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/diagonal/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218321194.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/seven/ending.json',26,'d3331dcb400c88c30dcb2e6b12ed375f',1798218321195.0,NULL,CAST('{"kind":"exited","code":0}' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/seven/output.txt',115,'4f037120e92a8b42b006b26d98b3c77d',1798218321195.0,NULL,CAST('Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: TOECAPS, score: 4.
Invalid word: NON.

Total score: 4.
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/seven/words.txt',12,'01e86dfcfbaa30959a49056209783b15',1798218321195.0,NULL,CAST('toeCaps
noN
' AS BLOB));
INSERT INTO "objects" VALUES('submissions/exam/emailed/seven/board.txt',20,'42d1c646fced8c3e121164b5a93fae35',1798218321195.0,NULL,CAST('bsPL
IhAm
rceD
nOTf
' AS BLOB));
CREATE TABLE rows (run TEXT, path TEXT, status TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (run, path));
INSERT INTO "rows" VALUES('exam','appealed/diagonal','graded','{"run":"exam","path":"appealed/diagonal","status":"graded","score":1,"valid":1,"invalid":0,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"11f3057df959ae2875c18bc52b5fc585","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"1286307cbd41fabf2dc1554b8372f5a2","result.json":"7c1070ae657f662f21d4fbbf7318088e"},"updatedAt":"2026-12-25T17:05:20.220Z","revision":"7173e95f-516d-4353-9c5c-2118d421fb73","reasons":{},"output":"match"}');
INSERT INTO "rows" VALUES('exam','appealed/seven','graded','{"run":"exam","path":"appealed/seven","status":"graded","score":5,"valid":1,"invalid":1,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"01e86dfcfbaa30959a49056209783b15","output.txt":"4f037120e92a8b42b006b26d98b3c77d","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"396d281286134f033f92e9a8d97a6a7a","result.json":"338b53644e7debf2feef5472bde997dd"},"updatedAt":"2026-12-25T17:05:20.222Z","revision":"5f8706a4-cd66-428c-a471-4a49eeca611b","reasons":{"cell-reused":1},"output":"wrong"}');
INSERT INTO "rows" VALUES('exam','crash/diagonal','graded','{"run":"exam","path":"crash/diagonal","status":"graded","score":1,"valid":1,"invalid":0,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"11f3057df959ae2875c18bc52b5fc585","output.txt":"e3b0c44298fc1c149afbf4c8996fb924","ending.json":"d18d366b5ba146e7be93384e61e6d781"},"outputs":{"report.txt":"1286307cbd41fabf2dc1554b8372f5a2","result.json":"5517e0d524a0e7b4d0437b0ec93349a5"},"updatedAt":"2026-12-25T17:05:20.223Z","revision":"5eeec894-d842-458d-96df-6cc135262e9b","reasons":{},"output":"crash"}');
INSERT INTO "rows" VALUES('exam','crash/seven','graded','{"run":"exam","path":"crash/seven","status":"graded","score":5,"valid":1,"invalid":1,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"01e86dfcfbaa30959a49056209783b15","output.txt":"e3b0c44298fc1c149afbf4c8996fb924","ending.json":"d18d366b5ba146e7be93384e61e6d781"},"outputs":{"report.txt":"396d281286134f033f92e9a8d97a6a7a","result.json":"b71ed1f09ab4101e3c01258ad63af893"},"updatedAt":"2026-12-25T17:05:20.224Z","revision":"f8cd4d57-4aa2-4d78-a392-a2b47456a8c2","reasons":{"cell-reused":1},"output":"crash"}');
INSERT INTO "rows" VALUES('exam','right/diagonal','graded','{"run":"exam","path":"right/diagonal","status":"graded","score":1,"valid":1,"invalid":0,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"11f3057df959ae2875c18bc52b5fc585","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"1286307cbd41fabf2dc1554b8372f5a2","result.json":"7c1070ae657f662f21d4fbbf7318088e"},"updatedAt":"2026-12-25T17:05:20.227Z","revision":"0ed6c1f7-6f13-45a0-9a97-43bb37ee8c1f","reasons":{},"output":"match"}');
INSERT INTO "rows" VALUES('exam','right/seven','graded','{"run":"exam","path":"right/seven","status":"graded","score":5,"valid":1,"invalid":1,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"01e86dfcfbaa30959a49056209783b15","output.txt":"396d281286134f033f92e9a8d97a6a7a","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"396d281286134f033f92e9a8d97a6a7a","result.json":"ee3dcd7e4bf6fdc17abecc4be5fd4a08"},"updatedAt":"2026-12-25T17:05:20.228Z","revision":"b67dd7bf-5f87-4f05-9c80-bf998485cf73","reasons":{"cell-reused":1},"output":"match"}');
INSERT INTO "rows" VALUES('exam','waived/diagonal','graded','{"run":"exam","path":"waived/diagonal","status":"graded","score":1,"valid":1,"invalid":0,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"11f3057df959ae2875c18bc52b5fc585","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"1286307cbd41fabf2dc1554b8372f5a2","result.json":"7c1070ae657f662f21d4fbbf7318088e"},"updatedAt":"2026-12-25T17:05:20.231Z","revision":"97d2d544-54c0-412d-83c7-dad54eabc80c","reasons":{},"output":"match"}');
INSERT INTO "rows" VALUES('exam','waived/seven','graded','{"run":"exam","path":"waived/seven","status":"graded","score":5,"valid":1,"invalid":1,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"01e86dfcfbaa30959a49056209783b15","output.txt":"396d281286134f033f92e9a8d97a6a7a","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"396d281286134f033f92e9a8d97a6a7a","result.json":"ee3dcd7e4bf6fdc17abecc4be5fd4a08"},"updatedAt":"2026-12-25T17:05:20.232Z","revision":"3cabce4d-ff96-43e5-8233-ee80273cc33f","reasons":{"cell-reused":1},"output":"match"}');
INSERT INTO "rows" VALUES('exam','zoë/diagonal','graded','{"run":"exam","path":"zoë/diagonal","status":"graded","score":1,"valid":1,"invalid":0,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"11f3057df959ae2875c18bc52b5fc585","output.txt":"8f38fe8bf8f93e404f10dfa833c0099f","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"1286307cbd41fabf2dc1554b8372f5a2","result.json":"c61a9e02ec56d1f5dfa26fb2e0068feb"},"updatedAt":"2026-12-25T17:05:20.233Z","revision":"fdb76ecf-418e-4f34-a21a-5a9d56054bb1","reasons":{},"output":"form"}');
INSERT INTO "rows" VALUES('exam','zoë/seven','graded','{"run":"exam","path":"zoë/seven","status":"graded","score":5,"valid":1,"invalid":1,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"01e86dfcfbaa30959a49056209783b15","output.txt":"47b50b745dceba275e20c96dcda10ad8","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"396d281286134f033f92e9a8d97a6a7a","result.json":"a6128749ba2a686dc81334ffede83bc1"},"updatedAt":"2026-12-25T17:05:20.234Z","revision":"1cc967a2-3c9a-4834-bbd0-7f55eb7fcf9f","reasons":{"cell-reused":1},"output":"form"}');
INSERT INTO "rows" VALUES('exam','emailed/diagonal','graded','{"run":"exam","path":"emailed/diagonal","status":"graded","score":1,"valid":1,"invalid":0,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"11f3057df959ae2875c18bc52b5fc585","output.txt":"1286307cbd41fabf2dc1554b8372f5a2","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"1286307cbd41fabf2dc1554b8372f5a2","result.json":"7c1070ae657f662f21d4fbbf7318088e"},"updatedAt":"2026-12-25T17:05:21.216Z","revision":"54753a32-7f45-4a2b-8819-5da0e191da17","reasons":{},"output":"match"}');
INSERT INTO "rows" VALUES('exam','emailed/seven','graded','{"run":"exam","path":"emailed/seven","status":"graded","score":5,"valid":1,"invalid":1,"warnings":0,"message":"","inputs":{"board.txt":"42d1c646fced8c3e121164b5a93fae35","words.txt":"01e86dfcfbaa30959a49056209783b15","output.txt":"4f037120e92a8b42b006b26d98b3c77d","ending.json":"d3331dcb400c88c30dcb2e6b12ed375f"},"outputs":{"report.txt":"396d281286134f033f92e9a8d97a6a7a","result.json":"338b53644e7debf2feef5472bde997dd"},"updatedAt":"2026-12-25T17:05:21.219Z","revision":"f721e774-52d0-4c1d-ab00-31d83033d727","reasons":{"cell-reused":1},"output":"wrong"}');
CREATE TABLE work (key TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TRIGGER work_on_insert AFTER insert ON objects WHEN NEW.key GLOB 'submissions/*' OR NEW.key GLOB 'requests/*'
  BEGIN INSERT INTO work VALUES (NEW.key) ON CONFLICT DO NOTHING; END;
CREATE TRIGGER work_on_update AFTER update ON objects WHEN NEW.key GLOB 'submissions/*' OR NEW.key GLOB 'requests/*'
  BEGIN INSERT INTO work VALUES (NEW.key) ON CONFLICT DO NOTHING; END;
CREATE TRIGGER work_on_delete AFTER delete ON objects WHEN OLD.key GLOB 'submissions/*' OR OLD.key GLOB 'requests/*'
  BEGIN INSERT INTO work VALUES (OLD.key) ON CONFLICT DO NOTHING; END;
COMMIT;
PRAGMA user_version = 1;
