// Tells the size of type for each face, and for the aid.

#import "style.typ": data
#import "faces.typ": fitting
#import "booklet.typ": aid-size

#context [#metadata((data.faces.map(fitting), if data.booklet != none { aid-size(data.booklet.aid) })) <sizes>]
