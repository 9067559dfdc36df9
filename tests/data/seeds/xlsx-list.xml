<worksheet><row><c t="str"><v>puzzle</v></c><c t="str"><v>title</v></c></row>
<row><c t="str"><v>53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79</v></c><c t="s"><v>0</v></c></row>
<row><c><v>4.3E+80</v></c><c><f>A1</f><v>0</v></c><c t="b"><v>1</v></c></row></worksheet>
