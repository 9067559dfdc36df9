<document-content><spreadsheet><table name="A">
<table-row><table-cell number-columns-repeated="9"/></table-row>
<table-row><table-cell number-columns-repeated="5"/><table-cell value="3"/><table-cell number-columns-repeated="1"/><table-cell value="8"/><table-cell value="5"/></table-row>
<table-row><table-cell number-columns-repeated="2"/><table-cell value="1"/><table-cell number-columns-repeated="1"/><table-cell value="2"/><table-cell number-columns-repeated="4"/></table-row>
<table-row><table-cell number-columns-repeated="3"/><table-cell value="5"/><table-cell number-columns-repeated="1"/><table-cell value="7"/><table-cell number-columns-repeated="3"/></table-row>
<table-row><table-cell number-columns-repeated="2"/><table-cell value="4"/><table-cell number-columns-repeated="3"/><table-cell value="1"/><table-cell number-columns-repeated="2"/></table-row>
<table-row><table-cell number-columns-repeated="1"/><table-cell value="9"/><table-cell number-columns-repeated="7"/></table-row>
<table-row><table-cell value="5"/><table-cell number-columns-repeated="6"/><table-cell value="7"/><table-cell value="3"/></table-row>
<table-row><table-cell number-columns-repeated="2"/><table-cell value="2"/><table-cell number-columns-repeated="1"/><table-cell value="1"/><table-cell number-columns-repeated="4"/></table-row>
<table-row><table-cell number-columns-repeated="4"/><table-cell value="4"/><table-cell number-columns-repeated="3"/><table-cell value="9"/></table-row>
</table></spreadsheet></document-content>
