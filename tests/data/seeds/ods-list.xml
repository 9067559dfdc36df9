<document-content><spreadsheet><table name="A"><table-row number-rows-repeated="2">
<covered-table-cell/><table-cell value-type="string"><annotation><p>x</p></annotation><p>53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79<s c="2"/><span>a</span></p></table-cell>
<table-cell formula="=A1"/></table-row></table></spreadsheet></document-content>
