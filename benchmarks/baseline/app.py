"""The PCA app that tutorials build, which ours is measured against."""

import pandas as pd
import plotly.express as px
import streamlit as st
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

st.title("PCA explorer")
file = st.file_uploader("Upload a CSV file", type="csv")
if file is not None:
    table = pd.read_csv(file)
    st.dataframe(table)
    numbers = table.select_dtypes("number")
    k = st.slider("Number of components", 1, numbers.shape[1], 2, key="k")
    scores = PCA(n_components=k).fit_transform(StandardScaler().fit_transform(numbers))
    components = pd.DataFrame(scores, columns=[f"PC{number}" for number in range(1, k + 1)])
    # The last component goes up, so that the slider changes the chart.
    st.plotly_chart(px.scatter(components, x="PC1", y=f"PC{k}"))
